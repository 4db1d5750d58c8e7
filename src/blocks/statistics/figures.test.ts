import { expect, test } from 'vitest';
import { formatFigure, percentOf } from './figures';

test.each([
  ['3.9 m³', '3,9 m³', '3.9 m³'],
  ['6,50%', '6,50%', '6.50%'],
  ['+18000 t', '+18.000 t', '+18,000 t'],
  ['1990', '1990', '1990'],
  ['1.200', '1.200', '1.200'],
  ['24/7', '24/7', '24/7'],
  ['.5', '.5', '.5'],
])('%s reads %s in Portuguese and %s in English', (typed, portuguese, english) => {
  expect([formatFigure(typed, 'pt-BR'), formatFigure(typed, 'en')]).toEqual([portuguese, english]);
});

test('a share stays within 0 and 100', () => {
  expect(['7%', '6,5 %', '250', '-3%', 'many', undefined].map(percentOf)).toEqual([
    7, 6.5, 100, 0, 0, 0,
  ]);
});
