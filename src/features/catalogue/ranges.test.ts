import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sample } from '../../blocks/kit';
import { productFacts } from './product-facts';
import { formatRange, parseRange } from './ranges';

test.each([
  ['4-8', 4, 8],
  ['4,0 – 8,0', 4, 8],
  ['pH 4 a 7,5', 4, 7.5],
  ['entre 3 y 9', 3, 9],
  ['5.5', 5.5, 5.5],
  ['5,5 ± 0,3', 5.2, 5.8],
  ['até 9', undefined, 9],
  ['≥ 4', 4, undefined],
])('the pH %s is a range', (typed, min, max) => {
  expect(parseRange(typed, 'pHRange')).toEqual({ min, max });
});

test.each(['9-4', 'abc', '4 a 70', '-3', '4 8', '4-8%', '4-6-8', '15', '4-'])(
  '%s is no pH',
  (typed) => expect(parseRange(typed, 'pHRange')).toBeUndefined(),
);

test.each(['500%', '-3%', '5-2%', '2 g', '0,5-101'])('%s is no use level', (typed) =>
  expect(parseRange(typed, 'useLevel')).toBeUndefined(),
);

test('a range is read back as it is shown', () => {
  const end = fc.option(
    fc.nat(10_000).map((count) => count / 100),
    { nil: undefined },
  );
  const property = fc.property(end, end, fc.constantFrom('.', ','), (min, max, mark) => {
    fc.pre((min ?? max) !== undefined && (min ?? 0) <= (max ?? 100));
    expect(parseRange(formatRange({ min, max }, 'useLevel', mark), 'useLevel')).toEqual({
      min,
      max,
    });
  });
  fc.assert(property, { seed: 1 });
});

test('a page shows the decimal mark of its language, and a text that is no range stays', () => {
  const shown = (fields: object, locale: 'pt-BR' | 'en') =>
    productFacts(sample('product', fields), locale).flatMap(({ values }) => values);
  expect(shown({ useLevelMin: 0.5, useLevelMax: 1.5 }, 'pt-BR')).toEqual(['0,5–1,5%']);
  expect(shown({ pHRange: '5,5 - 7,0' }, 'en')).toEqual(['5.5–7']);
  expect(shown({ useLevel: 'Up to 1.5 g' }, 'en')).toEqual(['Up to 1.5 g']);
});
