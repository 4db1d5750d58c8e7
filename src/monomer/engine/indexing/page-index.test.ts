import { expect, test } from 'vitest';
import { excerpt } from '../../shared/excerpt';
import { richDocument } from '../rich-text/build';
import { pageIndex } from './page-index';

const config = {
  name: 'Site',
  locales: [
    { code: 'en', name: 'English', prefix: '' },
    { code: 'de', name: 'Deutsch', prefix: 'de' },
  ],
  routes: {
    page: { slugField: 'slug', blockFields: ['blocks'], title: ['seoTitle', 'title'] },
    secret: { slugField: 'slug', blockFields: [], title: [], isPrivate: true },
  },
} as const;
const model = {
  page: { typename: 'Page', fields: { title: 'value', slug: 'value', blocks: 'entries' } },
  text: {
    typename: 'Text',
    fields: { variant: 'value', note: 'value', intro: 'value', body: 'richText' },
  },
} as const;
const index = pageIndex({ config, model }, { without: ['*.note'] });

const entry = (contentType: string, id: string, fields: object, href?: string) => ({
  __typename: contentType,
  sys: { id, contentType, href },
  ...fields,
});

function recordOf(blocks: object[]) {
  const page = (href?: string) => entry('page', 'p', { title: 'Tea', slug: 'brew', blocks }, href);
  const byLocale = (make) => ({ en: make(page('/brew')), de: make(page()) });
  return index.record(page('/brew'), { byLocale } as never) as { text: { en: string } };
}

test('a page is found by the words that it shows, in the locales that show it', () => {
  const entries = { inner: entry('text', 'inner', { intro: 'Steep it.' }) };
  const record = recordOf([
    entry('text', 'one', {
      variant: 'Wide',
      note: 'For editors',
      intro: '**Green** [leaves](/leaves)',
      body: { json: richDocument('Boil water.', 'Wait.'), entries, assets: {} },
    }),
    entry('page', 'other', { title: 'Coffee' }, '/coffee'),
  ]);
  expect(record).toMatchObject({
    locales: ['en'],
    title: { en: 'Tea' },
    text: { en: 'Green leaves\nBoil water.\nWait.\nSteep it.' },
  });
  expect(Object.keys(index.reads)).toEqual(['page']);
});

test('a long page still fits a record', () => {
  const record = recordOf([entry('text', 'long', { intro: 'Größe '.repeat(40_000) })]);
  expect(record.text.en).toMatch(/^Größe/);
  expect(Buffer.byteLength(JSON.stringify(record))).toBeLessThan(100_000);
});

test('an excerpt shows the match, whatever its case and accents', () => {
  const parts = excerpt(`${'word '.repeat(100)}Café au lait${' word'.repeat(100)}`, 'CAFE');
  expect(parts.filter(({ isMatch }) => isMatch)).toEqual([{ text: 'Café', isMatch: true }]);
  expect(parts.map(({ text }) => text).join('')).toMatch(/^…(word ){8}Café.{20,200}…$/);
});
