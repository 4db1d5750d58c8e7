# Plans migrations on a pull request, and deploys them from main. docs/migrations.md has the set-up.
name: Content model

on:
  pull_request:
    paths: [migrations/**]
  push:
    branches: [main]
    paths: [migrations/**]
  workflow_dispatch:
    inputs:
      flag:
        description: What to allow or do
        type: choice
        options: [none, --allow-destructive, --rollback]

permissions:
  contents: read

concurrency: content-model-${{ github.ref }}

jobs:
  model:
    if: vars.CONTENTFUL_SPACE_ID != '' && !github.event.pull_request.head.repo.fork
    runs-on: ubuntu-latest
    env:
      CONTENTFUL_DOMAIN: ${{ vars.CONTENTFUL_DOMAIN || 'contentful.com' }}
      CONTENTFUL_SPACE_ID: ${{ vars.CONTENTFUL_SPACE_ID }}
      CONTENTFUL_MANAGEMENT_TOKEN: ${{ secrets.CONTENTFUL_MANAGEMENT_TOKEN }}
      CONTENTFUL_DELIVERY_TOKEN: ${{ secrets.CONTENTFUL_DELIVERY_TOKEN }}
      CONTENTFUL_PREVIEW_TOKEN: ${{ secrets.CONTENTFUL_PREVIEW_TOKEN }}
      FLAG: ${{ inputs.flag != 'none' && inputs.flag || '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npx monomer codegen --check
      - run: npx monomer migrate --dry-run
      - if: github.ref == 'refs/heads/main'
        run: npx monomer deploy-model ${FLAG:+"$FLAG"}
      - if: github.ref == 'refs/heads/main' && inputs.flag != '--rollback'
        run: npx monomer doctor
