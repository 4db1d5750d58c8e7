import { expect, test } from 'vitest';
import { casCheckDigit, casNumbers, inciNames, normalCas } from './identifiers';
import { formatRange } from './product-facts';

test('a blend is divided, but never at a comma inside a name', () => {
  expect(inciNames('Aqua (And) 1,2-Hexanediol; Caprylic/Capric Triglyceride')).toEqual([
    'Aqua',
    '1,2-Hexanediol',
    'Caprylic/Capric Triglyceride',
  ]);
  expect(casNumbers('50-81-7, 56-81-5 / 57-13-6 (and) 58-08-2')).toHaveLength(4);
});

test('a CAS number is recognised with or without hyphens, and has a check digit', () => {
  expect(['9004324', '009004-32-4', '9004 – 32 – 4', '9004-324', 'QM1'].map(normalCas)).toEqual([
    '9004-32-4',
    '9004-32-4',
    '9004-32-4',
    undefined,
    undefined,
  ]);
  expect(['7732-18-5', '9004-34-6', '50-00-0'].map(casCheckDigit)).toEqual([5, 6, 0]);
});

test('a range takes the decimal mark of the language, and other text stays', () => {
  expect(formatRange('0.5-1.5%', 'pt-BR')).toBe('0,5–1,5%');
  expect(formatRange('5,5 - 7,0', 'en')).toBe('5.5–7.0');
  expect(formatRange('Up to 1.5 g', 'es')).toBe('Up to 1.5 g');
});
