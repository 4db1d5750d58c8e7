import { truncate } from 'monomer/shared';
import { expect, test } from 'vitest';
import { formatDate } from './format';

test.each([
  ['2027-03-01', '01/03/2027'],
  ['2027-03-01T23:30', '01/03/2027'],
  // The GraphQL API writes a calendar date as midnight UTC.
  ['2027-03-01T00:00:00.000Z', '01/03/2027'],
  ['2027-03-02T01:30:00.000Z', '01/03/2027'],
  ['2027-03-01T22:30-03:00', '01/03/2027'],
  ['2027-02-30', ''],
  ['soon', ''],
  [undefined, ''],
])('%s reads %j', (value, shown) => {
  expect(formatDate(value, 'pt-BR')).toBe(shown);
  expect(formatDate(value, 'es')).toBe(shown);
});

test('English puts the month first', () => {
  expect(formatDate('2027-03-01', 'en')).toBe('03/01/2027');
});

test('a cut never splits a character', () => {
  expect(truncate('a👩‍🔬bc', 2)).toBe('a👩‍🔬…');
});
