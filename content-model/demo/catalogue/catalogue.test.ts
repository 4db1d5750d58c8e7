import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { casCheckDigit, casNumbers, inciNames } from '../../../src/features/catalogue/identifiers';
import { DemoAsset } from '../writing/assets';
import { linksOf } from '../writing/graph';
import { documents, formulations, ingredients } from '.';

test('has 60 ingredients or more, each with a sound CAS number for every INCI name', () => {
  expect(ingredients.length).toBeGreaterThanOrEqual(60);
  for (const { inci, cas } of ingredients) {
    const numbers = casNumbers(cas);
    expect(numbers).toHaveLength(inciNames(inci).length);
    expect(numbers.map(casCheckDigit), cas).toEqual(numbers.map((each) => Number(each.at(-1))));
  }
});

test('has 15 formulations or more, which add up to 100%', () => {
  expect(formulations.length).toBeGreaterThanOrEqual(15);
  for (const { lines, code } of formulations) {
    expect(
      lines.reduce((sum, [, , percent]) => sum + percent, 0),
      code,
    ).toBeCloseTo(100);
  }
});

test('every document is a PDF that opens', async () => {
  const files = documents.flatMap(linksOf).filter((link) => link instanceof DemoAsset);
  expect(files.length).toBeGreaterThan(documents.length);
  for (const { spec } of files) {
    expect((await PDFDocument.load(await spec.draw())).getPageCount()).toBeGreaterThan(0);
  }
});
