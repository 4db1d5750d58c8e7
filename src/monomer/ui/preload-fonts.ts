// A project's compiler reaches those types by no other way.
/// <reference path="./fonts.d.ts" />
import display from '@fontsource-variable/fraunces/files/fraunces-latin-opsz-normal.woff2?address';
import text from '@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2?address';
import { preload } from 'react-dom';

/** Left to the style sheet, they are asked for after the first layout, and then move the text. */
export function preloadFonts(): void {
  for (const font of [text, display]) {
    preload(font, { as: 'font', type: 'font/woff2', crossOrigin: 'anonymous' });
  }
}
