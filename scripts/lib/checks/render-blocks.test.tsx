import { expect, test } from 'vitest';
import { Registry } from '../../../src/monomer/engine/blocks/registry';
import { renderProblems } from './render-blocks';

const locales = [
  { code: 'en', name: 'English', prefix: '' },
  { code: 'de', name: 'Deutsch', prefix: 'de' },
] as const;
const entry = (fields: object) => ({
  __typename: 'List',
  sys: { id: 'id', contentType: 'list' },
  ...fields,
});
const sample = entry({ title: 'Title', items: [entry({ title: 'Item' })] });

function problemsOf(view) {
  const variants = { default: { id: 'list', label: 'List', fields: [], sample } };
  const registry = new Registry({ blocks: [{ type: 'list', view, variants }] });
  return renderProblems(registry, { name: 'Site', locales, routes: {} });
}

test.each([
  ['de with its sample: Cannot read', ({ locale }) => ({ en: { more: 'More' } })[locale].more],
  ['en with empty fields: Cannot read', ({ entry }) => entry.title.trim()],
  ['en with empty fields: It shows "undefined"', ({ entry }) => `By ${entry.title}`],
  ['en with empty entries inside it', ({ entry }) => entry.items.map(({ title }) => title.trim())],
])('a block fails in %s', async (problem, view) => {
  expect(await problemsOf(view)).toEqual([
    expect.stringMatching(`^The block list .*fails in ${problem}`),
  ]);
});

test('a view that copes with empty fields passes', async () => {
  expect(await problemsOf(({ entry }) => entry.title && <h2>{entry.title}</h2>)).toEqual([]);
});
