import { expect, test } from 'vitest';
import { sanitisedSvg } from './svg';

const space = 'http://www.w3.org/2000/svg';
const svg = (inner: string) => `<svg xmlns="${space}">${inner}</svg>`;
const clean = (text: string, encoding?: BufferEncoding) =>
  sanitisedSvg(Buffer.from(text, encoding))?.toString();

test.each([
  svg('<foreignObject><div xmlns="http://www.w3.org/1999/xhtml"/></foreignObject><rect/>'),
  svg('<foreignObject><i:pgfRef xmlns:i="urn:adobe"/></foreignObject><rect/>'),
  `<s:svg xmlns:s="${space}"><s:rect/><s:script>run()</s:script></s:svg>`,
])('the drawing in %s is kept', (text) => {
  expect(clean(text)).toBe(svg('<rect/>'));
});

test('a declared encoding and entities are followed', () => {
  const head = '<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE svg [<!ENTITY st "red">]>';
  expect(clean(head + svg('<text fill="&st;">Loção</text>'), 'latin1')).toBe(
    svg('<text fill="red">Loção</text>'),
  );
});

test('what is cut short, or would grow without bound, is no drawing', () => {
  expect(clean(svg('<g>').slice(0, -6))).toBeUndefined();
  const head = `<!DOCTYPE svg [<!ENTITY a "${'a'.repeat(100_000)}">]>`;
  expect(clean(head + svg(`<text>${'&a;'.repeat(100_000)}</text>`))).toBeUndefined();
});
