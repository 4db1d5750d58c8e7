import Papa from 'papaparse';
import { Unreadable } from './causes';
import { headerIndex } from './headers';
import { importLimits } from './limits';
import type { Sheet } from './sheet';

const separators = [',', ';', '\t', '|', ':', '~', '^', '¦', '\x1f', '#', '!'];

interface Dialect {
  delimiter: string;
  quoteChar: string;
  escapeChar?: string;
}

/** Hand-made files pad their quotes with spaces, which the parser would take for text. */
function withoutPadding(text: string, { delimiter, quoteChar: quote }: Dialect): string {
  const boundary = `[\\n${delimiter.replace('^', '\\^')}]`;
  const padded = new RegExp(
    `(?<=^|${boundary}) *(${quote}[^${quote}]*(?:${quote}${quote}[^${quote}]*)*${quote}) *`,
    'g',
  );
  return text.replace(padded, '$1');
}

function parse(text: string, dialect: Dialect, preview: number): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(withoutPadding(text, dialect), {
    ...dialect,
    newline: '\n',
    preview,
  });
}

/** The separator is whichever one yields the header, so decimal commas cannot mislead it. */
function dialectOf(text: string): Dialect {
  const opening = text.slice(0, 200_000);
  const quoteChar =
    /^ *'[^'\n]+' *[,;\t|] *'[^'\n]+'/m.test(opening) && !opening.includes('"') ? "'" : '"';
  const dialects = separators.map((delimiter) => ({ delimiter, quoteChar }));
  const found = dialects.find(
    (dialect) => headerIndex(parse(opening, dialect, importLimits.rowsAboveHeader).data) >= 0,
  );
  return found ?? { delimiter: ',', quoteChar };
}

/** Undoes the guard of an export, and Excel's way to keep leading zeros. */
function unguarded(cell: string): string {
  return /^="[^"]*"$/.test(cell) ? cell.slice(2, -1) : cell.replace(/^'(?='*[=+\-@\t])/, '');
}

export function readDelimited(text: string): Sheet {
  const dialect = dialectOf(text);
  const mostRows = importLimits.rows * 2;
  let result = parse(text, dialect, mostRows);
  if (result.errors.length > 0 && text.includes('\\"')) {
    result = parse(text, { ...dialect, escapeChar: '\\' }, mostRows);
  }
  const [error] = result.errors;
  if (error) throw new Unreadable((texts) => texts.quotes, { row: (error.row ?? 0) + 1 });
  if (result.meta.truncated)
    throw new Unreadable((texts) => texts.tooManyRows(importLimits.rows, importLimits.columns));
  return { rows: result.data.map((row) => row.map(unguarded)) };
}
