import { expect, test } from 'vitest';
import { richDocument } from '../../engine/rich-text/build';
import { linkTo } from '../data/entities';
import { valueText } from './value-text';

test.each([
  [undefined, ''],
  [0, '0'],
  [false, '✗'],
  [['a', 'b'], 'a, b'],
  [{ lon: 2, lat: -1 }, '-1, 2'],
  [[linkTo({ kind: 'Entry', id: 'one' })], 'one'],
  [{ fileName: 'a.png', contentType: 'image/png' }, 'a.png'],
  [{ a: 1 }, '{\n  "a": 1\n}'],
  [richDocument('One', 'Two'), 'One\nTwo'],
])('%j reads as %j', (value, text) => {
  expect(valueText(value)).toBe(text);
});
