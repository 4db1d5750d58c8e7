import Papa from 'papaparse';

export type CsvCell = string | number | null | undefined;

/** Begins a file, and makes Excel read it as UTF-8. */
export const csvMark = '\uFEFF';

/** Whole lines. An apostrophe goes before whatever a spreadsheet would run as a formula. */
export function csvLines(rows: CsvCell[][], delimiter = ','): string {
  if (rows.length === 0) return '';
  return `${Papa.unparse(rows, { delimiter, quotes: true, escapeFormulae: /^'*[=+\-@\t\r]/ })}\r\n`;
}
