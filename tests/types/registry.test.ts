import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';

const prelude = `
  import { BlockKit } from '../../src/monomer/engine/blocks/kit';
  import { withLoaders } from '../../src/monomer/engine/blocks/loaders';
  import type { Query } from '../../src/monomer/engine/lists/query-types';
  import type { Showing } from '../../src/monomer/engine/content/types';
  import { messagesIn } from '../../src/monomer/engine/messages';
  import type { SiteParts } from '../../src/monomer/engine/site-parts';
  import type { ViewProps } from '../../src/monomer/engine/blocks/types';
  import type { CardSliderEntry, Types } from '../../codegen/generated/model';
  import { Text } from '../../src/monomer/ui/text';

  type Sliders = Omit<Types, 'blockType'> & { blockType: 'cardSlider' };
  const { defineBlock, defineLoader, createRegistry, sample } = new BlockKit<Sliders>({});
  const variant = { id: 'a', label: 'A', fields: [], sample: sample('cardSlider', {}) };
  const view = () => null;
  const timeline = defineBlock({ type: 'cardSlider', view, variants: { 'Company timeline': variant } });
  const sideNav = defineBlock({ type: 'cardSlider', view, variants: { 'card slider with side navigation': variant } });
  const fade = defineBlock({ type: 'cardSlider', view, variants: { 'Sustainability fade slider': variant } });
  const counted = ({ data }: ViewProps<Showing<CardSliderEntry, never>, string, unknown, number>) => data;
  const counter = defineBlock({ type: 'cardSlider', view: counted, variants: { 'Company timeline': { ...variant, sampleData: 1 } } });
  const counting = createRegistry({ blocks: [counter, sideNav, fade] });
  const titled = ({ entry }: ViewProps<Showing<CardSliderEntry, 'title'>>) => entry.title;
  export {};
`;

/** Each mistake, and what the compiler must say of it. */
const mistakes = {
  'a variant with no block': [
    `createRegistry({ blocks: [timeline, sideNav] })`,
    `No block renders variant 'Sustainability fade slider' of cardSlider`,
  ],
  'a type with no block': [
    `createRegistry({ blocks: [] })`,
    `No block renders variant 'Company timeline' of cardSlider`,
  ],
  'a variant with two blocks': [
    `createRegistry({ blocks: [timeline, timeline, sideNav, fade] })`,
    `Two blocks render variant 'Company timeline' of cardSlider`,
  ],
  'a default with no block': [
    `createRegistry({ blocks: [timeline, sideNav], defaults: { cardSlider: 'Sustainability fade slider' } })`,
    `No block renders the default variant 'Sustainability fade slider' of cardSlider`,
  ],
  'a variant that the model lacks': [
    `defineBlock({ type: 'cardSlider', view, variants: { Hologram: variant } })`,
    `The model has no variant 'Hologram' of cardSlider`,
  ],
  'a type that the model lacks': [`defineBlock({ type: 'popup', view, variants: {} })`, `"popup"`],
  'a view that reads a removed field': [
    `defineBlock({ type: 'cardSlider', view: ({ entry }) => entry.subtitle, variants: {} })`,
    `Property 'subtitle' does not exist`,
  ],
  'a view that reads a field that its variant does not declare': [
    `defineBlock({ type: 'cardSlider', view: ({ entry }) => entry.title, variants: { 'Company timeline': { ...variant, fields: ['cards'] } } })`,
    `Property 'title' does not exist`,
  ],
  'a view that reads a field that only some of its variants declare': [
    `defineBlock({ type: 'cardSlider', view: titled, variants: {
       'Company timeline': { ...variant, fields: ['title'] },
       'Sustainability fade slider': { ...variant, fields: ['cards'] },
     } })`,
    `Every variant of this view must declare the field 'title'`,
  ],
  'a view that hands its entry to a part that reads more': [
    `(props: ViewProps<Showing<CardSliderEntry, 'cards'>>) => titled(props)`,
    `Every variant of this view must declare the field 'title'`,
  ],
  'a block that needs a loader and has none': [
    `withLoaders(counting, [])`,
    `No loader gives data to variant 'Company timeline' of cardSlider`,
  ],
  'a site that is given no loaders at all': [
    `const given: SiteParts<Sliders>['registry'] = counting`,
    `variant 'Company timeline' of cardSlider`,
  ],
  'a locale with no texts': [
    `messagesIn(['en', 'fr'])({ en: { yes: 'Yes' } })`,
    `Property 'fr' is missing`,
  ],
  'a primitive that names a removed field': [
    `Text({ of: variant.sample, field: 'slogan' })`,
    `"slogan"`,
  ],
  'a variant that declares a removed field': [
    `defineBlock({ type: 'cardSlider', view, variants: { 'Company timeline': { ...variant, fields: ['year'] } } })`,
    `"year"`,
  ],
  'a view that reads a protected field': [
    `sample('document', {}).files`,
    `Property 'files' does not exist on type 'DocumentEntry'`,
  ],
  'a sample with no loader result': [
    `defineBlock({ type: 'cardSlider', view: counted, variants: { 'Company timeline': variant } })`,
    `Property 'sampleData' is missing`,
  ],
  'a loader that returns the wrong data': [
    `const variants = { 'Company timeline': { ...variant, sampleData: 1 } };
     defineLoader(defineBlock({ type: 'cardSlider', view: counted, variants }), async () => 'one')`,
    `Type 'string' is not assignable to type 'number'`,
  ],
  'a query of a protected field': [
    `const query: Query<Types, 'mediaItem'> = { where: { webinarUrl: { exists: true } } }`,
    `'webinarUrl' does not exist`,
  ],
  'a query with an operator of another kind of field': [
    `const query: Query<Types, 'card'> = { where: { date: { contains: '2027' } } }`,
    `'contains' does not exist`,
  ],
  'a query with a value of another type': [
    `const query: Query<Types, 'card'> = { where: { year: { gte: '2027' } } }`,
    `Type 'string' is not assignable to type 'number'`,
  ],
  'a query in the order of a list': [
    `const query: Query<Types, 'card'> = { order: ['-labels'] }`,
    `"-labels"`,
  ],
} as const;

const sound = `
  createRegistry({ blocks: [timeline, sideNav, fade], defaults: { cardSlider: 'Company timeline' } });
  const loaded: SiteParts<Sliders>['registry'] = withLoaders(counting, [defineLoader(counter, async () => 2)]).registry;
  defineBlock({ type: 'cardSlider', view: titled, variants: {
    'Company timeline': { ...variant, fields: ['title'] },
    'Sustainability fade slider': { ...variant, fields: ['cards'], without: ['title'] },
  } });
  const query: Query<Types, 'textMedia'> = {
    where: { date: { lte: new Date() }, OR: [{ labels: { has: 'id' } }, { page: 'id' }] },
    order: ['-date', 'title'],
  };
  const titles: (string | undefined)[] = variant.sample.cards.map((card) => card.title);
  const address: string | undefined = variant.sample.cards[0]?.internalLink?.sys.href;
  const markup: string | undefined = variant.sample.cards[0]?.description?.html;
`;

const snippets = [sound, ...Object.values(mistakes).map(([code]) => code)];
const files = snippets.map((_, index) => path.resolve(`tests/types/snippet-${index}.ts`));
let program: ts.Program;

beforeAll(() => {
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...compilerOptions, incremental: false },
    '.',
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (file) =>
    files.includes(file) ? prelude + snippets[files.indexOf(file)] : ts.sys.readFile(file);
  program = ts.createProgram(files, options, host);
});

function errorsIn(code: string) {
  return program
    .getSemanticDiagnostics(program.getSourceFile(files[snippets.indexOf(code)]!))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))
    .join('\n');
}

test('a complete registry compiles, and its views need no null checks on lists', () => {
  expect(errorsIn(sound)).toBe('');
});

test.each(Object.entries(mistakes))('%s does not compile', (_, [code, message]) => {
  expect(errorsIn(code)).toContain(message);
});
