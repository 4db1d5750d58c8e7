// What a pipeline does, through the command itself.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { bestSellers } from '../../content-model/demo/sections/company';
import { seedDemo } from '../../content-model/demo/seed';
import { page } from '../../content-model/demo/writing';
import { allEntries, stateOf } from '../../src/monomer/engine/stored-entries';
import { searchVariables, tokens } from '../support/backend';
import { link } from '../support/editor';
import { launchMonomer } from '../support/programs';
import { startEmptyQuimora } from '../support/quimora';
import { scratchProject } from '../support/scratch-project';

const shout = `export default function (migration) {
  migration.transformEntries({
    contentType: 'product', from: ['productName'], to: ['productName'],
    transformEntryForLocale: ({ productName }, locale) =>
      productName[locale] && { productName: productName[locale] + '!' },
  });
}`;

async function setUp() {
  const quimora = await startEmptyQuimora();
  onTestFinished(() => quimora.close());
  const project = await scratchProject();
  Object.assign(project.variables, searchVariables, {
    BACKEND_PORT: new URL(quimora.backend.origin).port,
    CONTENTFUL_DELIVERY_TOKEN: tokens.delivery,
    CONTENTFUL_PREVIEW_TOKEN: tokens.preview,
    CONTENTFUL_MANAGEMENT_TOKEN: tokens.management,
  });
  const products = () => allEntries(quimora.backend.management, { content_type: 'product' });
  return {
    ...quimora,
    project,
    products,
    addMigration: () => writeFileSync(`${project.cwd}/migrations/9000-shout.ts`, shout),
  };
}

test('a pipeline plans, deploys, checks and rolls back, on the demo’s products', async () => {
  const { backend, editor, project, products, addMigration } = await setUp();
  await seedDemo(backend.management, () => {}, [
    page('best', { slug: 'best', title: 'Best', blocks: [bestSellers] }),
  ]);
  addMigration();
  expect((await project.monomer('migrate', '--dry-run')).output).toMatch(
    /Set productName in (\d+) entries of product: \1 published/,
  );
  expect(await project.monomer('deploy-model')).toMatchObject({
    status: 0,
    output: expect.stringContaining('now serves release-'),
  });
  expect(
    (await products()).every(({ fields }) => String(fields.productName!['pt-BR']).endsWith('!')),
  ).toBe(true);

  await editor.changeType('job', (fields) => void (fields.city!.required = true));
  await editor.changeType('cardSlider', (fields) => void (fields.variant!.validations = []));
  const unknown = await editor.publish('cardSlider', {
    variant: 'Spiral',
    cards: [link(await editor.draft('card', {}))],
  });
  await editor.page([unknown], { slug: 'odd' });
  const { status, output } = await project.monomer('doctor', '--json');
  const { findings, usage } = JSON.parse(output);
  const errors = findings
    .filter(({ level }) => level === 'error')
    .map(({ check, message }) => `${check}: ${message}`);
  expect([status, errors.sort()]).toEqual([
    1,
    [
      'blocks: No block renders "Spiral" of cardSlider, so visitors do not see it on /odd.',
      'drift: The field cardSlider.variant differs from the migrations in: validations.',
      'drift: The field job.city differs from the migrations in: required.',
      'links: cardContainer.buttonLink (pt-BR): No page has the address /produtos.',
      expect.stringMatching(
        /^links: cardSlider.cards \(pt-BR\): Entry \S+ is missing or not published/,
      ),
    ],
  ]);
  expect(findings).toContainEqual(
    expect.objectContaining({
      entryId: 'best',
      message: 'page lacks slug (es, en), title (es, en).',
    }),
  );
  expect(findings).toContainEqual({
    check: 'links',
    level: 'warning',
    message: 'The site links to /en/confirm-email, and no published page has that address.',
  });
  expect(usage['product-carousel']).toEqual(['/best']);

  expect((await project.monomer('deploy-model', '--rollback', '--force')).status).toBe(0);
  expect(JSON.stringify(await products())).not.toContain('!');
}, 600_000);

test('a run that is killed halfway is finished by two more at once', async () => {
  const { editor, project, products, addMigration } = await setUp();
  for (let index = 0; index < 350; index++)
    await editor.publish('product', { productType: 'Product', productName: 'Name' });
  addMigration();
  const killed = launchMonomer(['migrate'], project.variables, { cwd: project.cwd });
  await killed.printed('100 of 350');
  await sleep(100);
  await killed.stop('SIGKILL');

  const runs = await Promise.all([project.monomer('migrate'), project.monomer('migrate')]);
  expect(runs.map(({ status }) => status)).toEqual([0, 0]);
  expect(runs.filter(({ output }) => output.includes('350 of 350'))).toHaveLength(1);
  const outcomes = (await products()).map(
    (entry) => `${stateOf(entry)} ${entry.fields.productName!['pt-BR']}`,
  );
  expect(new Set(outcomes)).toEqual(new Set(['published Name!']));
}, 600_000);
