import Papa from 'papaparse';
import { findRows, type SheetRow } from './columns';
import { sheetLimits, Unreadable } from './limits';
import { readWorkbook } from './read-workbook';

const separators = [',', ';', '\t', '|'];

/** UTF-16 with its mark, UTF-8, or else what Excel writes in the West. */
function decoded(bytes: Uint8Array): string {
  const marked = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0];
  try {
    return new TextDecoder(marked ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function readDelimited(bytes: Uint8Array): SheetRow[] | undefined {
  const text = decoded(bytes)
    .replace(/\r*\n|\r/g, '\n')
    .replace(/\p{Cc}+\s*$/u, '');
  if (text.includes('\0')) throw new Unreadable('format');
  if (!text.trim()) throw new Unreadable('empty');
  for (const delimiter of separators) {
    // Hand-made files pad their quotes with spaces, which the parser would take for text.
    const unpadded = text.replace(new RegExp(`(?<=^|[\\n${delimiter}]) +(?=")`, 'g'), '');
    const { data, errors } = Papa.parse<string[]>(unpadded, { delimiter, newline: '\n' });
    const rows = findRows(data);
    if (rows && errors[0]) throw new Unreadable('quotes', (errors[0].row ?? 0) + 1);
    if (rows) return rows;
  }
  return undefined;
}

/** The redirects in a CSV or an Excel workbook. It throws `Unreadable`. */
export async function readSheet(file: Blob): Promise<SheetRow[]> {
  if (file.size > sheetLimits.megabytes * 2 ** 20) throw new Unreadable('tooLarge');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
  const sheets = isZip ? (await readWorkbook(bytes)).map(findRows) : [readDelimited(bytes)];
  if (sheets.every((rows) => !rows)) throw new Unreadable('columns');
  const rows = sheets.flatMap((each) => each ?? []);
  if (rows.length === 0) throw new Unreadable('empty');
  if (rows.length > sheetLimits.rows) throw new Unreadable('tooManyRows');
  return rows;
}
