import { Unreadable } from './causes';
import { decodeText } from './decode';
import { importLimits } from './limits';
import { readDelimited } from './read-delimited';
import { readWorkbook } from './read-workbook';
import type { Sheet } from './sheet';

const otherFormats: [RegExp, string][] = [
  [/^\xd0\xcf\x11\xe0/, 'XLS (Excel 97-2003)'],
  [/^%PDF/, 'PDF'],
  [/^.\x8b/, 'GZIP'],
  [/^(\x89PNG|\xff\xd8\xff)/, 'PNG / JPEG'],
  [/^(\xef\xbb\xbf)?\s*<[?!a-z]/i, 'HTML / XML'],
  [/^(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"/, 'JSON'],
];

export function refuseOversize(bytes: number): void {
  if (bytes > importLimits.fileBytes)
    throw new Unreadable((texts) => texts.tooLarge(importLimits.fileBytes / 2 ** 20));
}

/** Tells the format from the bytes, since a file's extension often says another. */
export function readSheets(bytes: Buffer): Sheet[] {
  refuseOversize(bytes.length);
  const opening = bytes.toString('latin1', 0, 100);
  if (bytes.toString('hex', 0, 4) === '504b0304') return readWorkbook(bytes);
  const other = otherFormats.find(([pattern]) => pattern.test(opening));
  if (other) throw new Unreadable((texts) => texts.otherFormat(other[1]));
  const text = decodeText(bytes);
  if (!text.trim()) throw new Unreadable((texts) => texts.empty);
  return [readDelimited(text)];
}
