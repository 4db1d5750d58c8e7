import { expect, test } from 'vitest';
import { Space } from '../data/space';
import { missingTranslations } from './missing-translations';

const localized = (id, more = {}) => ({ id, name: id, type: 'Symbol', localized: true, ...more });
const fields = [
  localized('missing'),
  localized('translated'),
  localized('blank'),
  localized('link'),
  localized('shared', { localized: false }),
  localized('omitted', { omitted: true }),
  localized('choice', { validations: [{ in: ['x'] }] }),
  localized('day', { type: 'Date' }),
];
const space = new Space(
  { site: { urlFields: ['*.link'] }, variants: [] },
  [{ sys: { id: 'note' }, fields }],
  [{ code: 'pt' }, { code: 'es' }],
  [],
);

const values = Object.fromEntries(fields.map(({ id }) => [id, { pt: 'x' }]));
const items = [
  {
    kind: 'Entry',
    id: 'one',
    entity: { sys: { contentType: { sys: { id: 'note' } } } },
    fields: { ...values, translated: { pt: 'x', es: 'y' }, blank: { pt: ' ' } },
  },
  {
    kind: 'Asset',
    id: 'two',
    entity: { sys: {} },
    fields: { title: { pt: 'x' }, description: { pt: 'x' } },
  },
];

test('lists the words that visitors would read in the default locale instead', () => {
  expect(missingTranslations(items, space, 'es')).toEqual([
    { kind: 'Entry', id: 'one', field: 'missing', locale: 'es' },
    { kind: 'Asset', id: 'two', field: 'description', locale: 'es' },
  ]);
  expect(missingTranslations(items, space, 'pt')).toEqual([]);
});
