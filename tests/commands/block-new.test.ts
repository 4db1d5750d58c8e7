import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import model from '../../content-model/model.json';
import { checkRequest } from '../../scripts/lib/new-block/request';
import { blockSources } from '../../scripts/lib/new-block/sources';
import { contentTypeSchema } from '../../src/monomer/shared/content-type';
import { scratchProject } from '../support/scratch-project';

test.each([
  ['Hero Banner', 'Tall', 'cannot be a type'],
  ['herobanner', 'Tall', 'spells that type heroBanner'],
  ['product', 'Tall', 'no block type'],
  ['heroBanner', ' small BANNER ', 'already has the variant "Small banner"'],
  ['heroBanner', '???', 'with a letter or digit'],
])('%s "%s" is refused with the cause', (type, variant, cause) => {
  const types = model.contentTypes.map((each) => contentTypeSchema.parse(each));
  expect(() => checkRequest(type, variant, types, [])).toThrow(cause);
});

test('a type of an adopted space may have any id, and fields in any spelling', () => {
  const fields = [
    { id: 'variant', name: 'Variant', type: 'Symbol', validations: [{ in: ['Plain'] }] },
    { id: 'old_title', name: 'Old', type: 'Symbol', omitted: true },
    { id: 'main_title', name: 'Title', type: 'Symbol' },
  ];
  const type = contentTypeSchema.parse({ sys: { id: 'promo-box' }, name: 'Promo', fields });
  const sources = blockSources(checkRequest('promo-box', 'Wide', [type], []));
  expect(sources['src/blocks/wide/index.ts']).toContain('fields: ["mainTitle"]');
  expect(() => checkRequest('promoBox', 'Wide', [type], [])).toThrow('spells that type promo-box');
});

test('a new variant and a new type each render, with no other edit', async () => {
  const project = await scratchProject();
  expect(await project.monomer('block:new', 'cardContainer', "Chemist's tip")).toMatchObject({
    status: 0,
  });
  expect(await project.monomer('block:new', 'pullQuote', 'Citação')).toMatchObject({ status: 0 });
  expect(readdirSync(`${project.cwd}/migrations`)).toContainEqual(
    expect.stringMatching(/\d-citacao.ts$/),
  );

  const made = ['src/blocks/chemist-s-tip', 'src/blocks/citacao'];
  const { output } = await project.npx(
    'vitest',
    'run',
    '-c',
    'tests/vitest.config.ts',
    '--no-color',
    ...made,
  );
  expect(output).toMatch(/Tests +2 passed/);
  if (!process.env.FULL_TESTS) return;

  const clean = { status: 0, output: '' };
  expect(await project.npx('tsc')).toEqual(clean);
  expect(await project.npx('eslint', '-c', '.eslint.config.mjs', 'migrations', ...made)).toEqual(
    clean,
  );
  expect((await project.monomer('migrate')).output).toMatch(/migrations applied\.$/);
}, 900_000);
