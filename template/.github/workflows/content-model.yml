# Plans the migrations on a pull request, and deploys them from main. It needs the variable
# REMOTE_URL and the secret REMOTE_TOKEN, which the manual explains under "Migrations in CI".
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
    if: vars.REMOTE_URL != '' && !github.event.pull_request.head.repo.fork
    runs-on: ubuntu-latest
    env:
      REMOTE_URL: ${{ vars.REMOTE_URL }}
      REMOTE_TOKEN: ${{ secrets.REMOTE_TOKEN }}
      FLAG: ${{ inputs.flag != 'none' && inputs.flag || '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npx monomer codegen --check
      - if: inputs.flag != '--rollback'
        run: npx monomer migrate --remote --dry-run
      - if: github.ref == 'refs/heads/main'
        run: npx monomer deploy-model --remote ${FLAG:+"$FLAG"}
      - if: github.ref == 'refs/heads/main' && inputs.flag != '--rollback'
        run: npx monomer doctor --remote
