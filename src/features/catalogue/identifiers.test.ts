import { expect, test } from 'vitest';
import { casCheckDigit, casNumbers, inciNames, normalCas } from './identifiers';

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
