import { PDFDocument } from 'pdf-lib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { drawArtwork } from './artwork';
import { motifs } from './motifs';
import { drawPdf } from './pdf';

test.each(Object.keys(motifs))('%s is a picture that its seed decides', async (motif) => {
  const svg = drawArtwork(`${motif}-forest-1-tall`)!;
  expect(svg).not.toMatch(/NaN|undefined/);
  expect(await sharp(Buffer.from(svg)).metadata()).toMatchObject({ width: 1080, height: 1440 });
  expect(drawArtwork(`${motif}-forest-1-tall`)).toBe(svg);
  expect(drawArtwork(`${motif}-forest-2-tall`)).not.toBe(svg);
});

test.each([
  [1, 1],
  [30, 2],
])('a PDF of %i paragraphs has %i pages', async (count, pages) => {
  const pdf = await drawPdf('Política', Array(count).fill('Solução a 25 °C.'));
  expect((await PDFDocument.load(pdf)).getPageCount()).toBe(pages);
});
