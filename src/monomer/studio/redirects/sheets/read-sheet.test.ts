import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { afterAll, expect, test, vi } from 'vitest';
import { csvLines } from '../../../shared/csv';
import { Unreadable } from './limits';
import { readSheet } from './read-sheet';

vi.stubGlobal('DOMParser', new JSDOM().window.DOMParser);
afterAll(() => vi.unstubAllGlobals());

const pairs = [
  ['/ação', '/novo'],
  ['/a,b', 'https://example.org/?x=1;y'],
];
const read = async (content: BlobPart) =>
  (await readSheet(new Blob([content]))).map(({ from, to }) => [from, to]);

function workbook(options: object) {
  const book = utils.book_new();
  utils.book_append_sheet(book, utils.aoa_to_sheet([['Notes']]));
  utils.book_append_sheet(
    book,
    utils.aoa_to_sheet([
      ['Plan'],
      [],
      ['', 'Old URL', 'New URL'],
      ...pairs.map((pair) => ['', ...pair]),
    ]),
  );
  return write(book, { type: 'buffer', ...options });
}

test.each([
  ['no headings', csvLines(pairs)],
  ['a title and semicolons', `Plano\n\n${csvLines([['De', 'Para'], ...pairs], ';')}`],
  [
    'the columns swapped',
    csvLines([['status', 'Destino', 'Origen'], ...pairs.map(([from, to]) => ['301', to, from])]),
  ],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${csvLines(pairs, '\t')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(csvLines(pairs), 'latin1')],
  ['a workbook', workbook({ compression: true, bookSST: true })],
  ['a workbook that is not packed', workbook({})],
])('reads %s', async (_name, content) => {
  expect(await read(content)).toEqual(pairs);
});

test.each([
  ['', 'empty'],
  ['name,age\nAna,3', 'columns'],
  ['from,to\n"/a,/b\n/c,/d', 'quotes'],
  ['/a,/b\n'.repeat(1001), 'tooManyRows'],
  ['x'.repeat(3 * 2 ** 20), 'tooLarge'],
  [workbook({}).subarray(0, 500), 'format'],
])('refuses a file with its reason (%#)', async (content, reason) => {
  await expect(read(content)).rejects.toMatchObject({ reason });
});

test('any bytes give rows or a reason', async () => {
  const files = fc.tuple(fc.constantFrom('', 'PK\x03\x04', 'from,to\n'), fc.uint8Array());
  const isHandled = (parts) =>
    readSheet(new Blob(parts)).then(Array.isArray, (error) => error instanceof Unreadable);
  await fc.assert(fc.asyncProperty(files, isHandled), { seed: 1 });
});
