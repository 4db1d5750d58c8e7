import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import model from '../../content-model/model.json';
import { migrationSource } from '../../scripts/lib/new-block/migration';
import { checkRequest } from '../../scripts/lib/new-block/request';
import { blockSources, withUrlFields } from '../../scripts/lib/new-block/sources';
import { contentTypeSchema } from '../../src/monomer/shared/content-type';
import site from '../../src/site.config';
import { scratchProject } from '../support/scratch-project';

const types = model.contentTypes.map((each) => contentTypeSchema.parse(each));
const project = { model: types, site, takenIds: [] };
const ask = (words: string) =>
  checkRequest(words.split(' ')[0]!, words.split(' ').slice(1), project);

test.each([
  ['Hero Banner', 'Tall', 'cannot be a type'],
  ['herobanner', 'Tall', 'spells that type heroBanner'],
  ['product', 'Tall', 'no block type'],
  ['heroBanner', ' small BANNER ', 'already has the variant "Small banner"'],
  ['heroBanner', '???', 'with a letter or digit'],
])('%s "%s" is refused with the cause', (type, variant, cause) => {
  expect(() => checkRequest(type, [variant], project)).toThrow(cause);
});

test.each([
  ['prices Default title', 'Write a field as name:kind'],
  ['prices title:txt', 'txt is no kind of field, and no type'],
  ['prices main_title:text', 'letters and digits'],
  ['prices variant:text', 'a meaning of its own'],
  ['prices title:text title:number', 'the field title twice'],
  ['prices size:choice=big', 'two or more different values'],
  ['prices title:text=a,b', 'Only a choice has values'],
  ['prices costs:[number]', 'A list holds'],
  ['prices title:text plan.name:text', 'No field holds a plan'],
  ['prices plans:[plan] plan.next:plan', 'inside itself'],
  ['prices more:page', 'Use the kind link'],
  ['heroBanner Tall title:number', 'has a field title of another kind'],
])('"%s" is refused with the cause', (words, cause) => {
  expect(() => ask(words)).toThrow(cause);
});

test.each([
  ['billingToggle Default', 'billing-toggle', 'Billing toggle'],
  ['billingToggle on:boolean', 'billing-toggle', 'Billing toggle'],
  ['billingToggle Compact', 'billing-toggle-compact', 'Billing toggle: Compact'],
])('"%s" is named after its type and variant', (words, id, label) => {
  expect(ask(words)).toMatchObject({ id, label });
});

test('a button gets a field for its words, and an address joins the site config', () => {
  const { added, urlFields } = ask('offer termsUrl:address buy:link buyLabel:text');
  expect(added.get('offer')!.map(({ field }) => field.id)).toEqual([
    'termsLabel',
    'termsUrl',
    'buy',
    'buyLabel',
  ]);
  for (const [before, after] of [
    ["{ name: 'A',\n} as const satisfies SiteConfig", '\'A\',\nurlFields: ["offer.termsUrl"] } as'],
    ["{ urlFields: ['a.b'] }", '["offer.termsUrl", \'a.b\']'],
  ])
    expect(withUrlFields(before!, urlFields)).toContain(after);
});

test('a field that takes any type as a block gets a list, so that an inner type needs no view', () => {
  const items = { type: 'Link', linkType: 'Entry' };
  const fields = [{ id: 'blocks', name: 'Blocks', type: 'Array', items }];
  const open = {
    ...project,
    model: [contentTypeSchema.parse({ sys: { id: 'page' }, name: 'Page', fields })],
  };
  const migrationOf = (...words: string[]) =>
    migrationSource(checkRequest('prices', words, open), open);
  expect(migrationOf('plans:[plan]', 'plan.name:text')).toContain(
    '"linkContentType":["page","prices"]',
  );
  expect(migrationOf('title:text')).not.toContain('editContentType');
});

test('a type of an adopted space may have any id, and fields in any spelling', () => {
  const fields = [
    { id: 'variant', name: 'Variant', type: 'Symbol', validations: [{ in: ['Plain'] }] },
    { id: 'old_title', name: 'Old', type: 'Symbol', omitted: true },
    { id: 'main_title', name: 'Title', type: 'Symbol' },
  ];
  const type = contentTypeSchema.parse({ sys: { id: 'promo-box' }, name: 'Promo', fields });
  const adopted = { ...project, model: [type] };
  const sources = blockSources(checkRequest('promo-box', ['Wide'], adopted));
  expect(sources['src/blocks/promo-box-wide/index.ts']).toContain('fields: ["mainTitle"]');
  expect(() => checkRequest('promoBox', ['Wide'], adopted)).toThrow('spells that type promo-box');
});

test.runIf(process.env.FULL_TESTS)(
  'a new variant and a new type each render, with no other edit',
  async () => {
    const project = await scratchProject();
    expect(await project.monomer('block:new', 'cardContainer', "Chemist's tip")).toMatchObject({
      status: 0,
    });
    expect(
      await project.monomer(
        'block:new',
        'pullQuote',
        'Citação',
        'title:text',
        'description:longText',
        'voices:[voice]',
        'voice.since:date',
        'voice.profileUrl:address',
      ),
    ).toMatchObject({ status: 0 });
    expect(readdirSync(`${project.cwd}/migrations`)).toContainEqual(
      expect.stringMatching(/\d-pull-quote-citacao.ts$/),
    );

    const made = ['src/blocks/card-container-chemist-s-tip', 'src/blocks/pull-quote-citacao'];
    const { output } = await project.npx(
      'vitest',
      'run',
      '-c',
      'tests/vitest.config.ts',
      '--no-color',
      ...made,
    );
    expect(output).toMatch(/Tests +2 passed/);

    const clean = { status: 0, output: '' };
    expect(await project.npx('tsc')).toEqual(clean);
    expect(await project.npx('eslint', '-c', '.eslint.config.mjs', 'migrations', ...made)).toEqual(
      clean,
    );
    expect((await project.monomer('migrate')).output).toMatch(/migrations applied\.$/);
  },
  900_000,
);
