import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinDate, splitDate } from './date-parts';
import { parseNumber } from './parse-number';

test.each([
  ['1,5', 'Number', 1.5],
  [' -0.25 ', 'Number', -0.25],
  ['12,', 'Number', 12],
  ['-0', 'Number', 0],
  ['1.234,5', 'Number', undefined],
  ['1e999', 'Number', undefined],
  ['0x10', 'Number', undefined],
  ['', 'Number', undefined],
  ['007', 'Integer', 7],
  ['1.000', 'Integer', undefined],
  ['9007199254740993', 'Integer', undefined],
])('%j as %s is %s', (text, type, number) => {
  expect(parseNumber(text, type)).toBe(number);
});

test('any stored number reads back as itself, with a point or a comma', () => {
  const numbers = fc.double({ noNaN: true, noDefaultInfinity: true });
  const property = fc.property(numbers, fc.constantFrom('.', ','), (number, mark) => {
    expect(parseNumber(String(number).replace('.', mark), 'Number')).toBe(number + 0);
  });
  fc.assert(property, { seed: 3 });
});

test.each(['', 'T09:30', 'T09:30-03:00', 'T09:30:15.250Z'])(
  'a new day keeps the form %j',
  (rest) => {
    expect(joinDate({ ...splitDate(`2026-01-02${rest}`), day: '2027-03-04' })).toBe(
      `2027-03-04${rest}`,
    );
  },
);
