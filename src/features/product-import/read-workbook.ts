import { read, SSF, utils, type CellObject, type Range, type WorkSheet } from '@e965/xlsx';
import { unzipSync, zipSync, type Unzipped } from 'fflate';
import { messageOf } from 'monomer/shared';
import { Unreadable } from './causes';
import { headerIndex } from './headers';
import { importLimits } from './limits';
import { uncalculated, type Cell, type Sheet } from './sheet';

function unpack(bytes: Buffer): Unzipped {
  let total = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      total += originalSize;
      if (total <= importLimits.unpackedBytes) return /\.(xml|rels)$/.test(name);
      throw new Unreadable((texts) => texts.tooLarge(importLimits.unpackedBytes / 2 ** 20));
    },
  });
  if (!files['xl/workbook.xml']) {
    throw new Unreadable((texts) => texts.otherFormat(files['content.xml'] ? 'ODS' : 'ZIP'));
  }
  return files;
}

/** The library ships its formatter with no types. */
const formatter: { format(code: string, value: number): string } = SSF;

/** A format counts only where it changes what a number says, as a percentage or leading zeros do. */
function numberText(value: number, code: string): string {
  // Fifteen digits are all that a spreadsheet shows.
  const plain = (number: number): string => String(Number(number.toPrecision(15)));
  if (code.includes('%')) return `${plain(value * 100)}%`;
  return /^[^.,]*00[^.,]*$/.test(code) ? formatter.format(code, value) : plain(value);
}

function cellOf({ t: type, v: value, f: formula, z: code = '' }: CellObject): Cell {
  // A script writes formulas without their results, which would pass for empty cells.
  if (formula !== undefined && type !== 's' && (type === 'z' || value === undefined))
    return uncalculated;
  if (type === 'z' || type === 'e' || value === undefined) return '';
  if (typeof value === 'number') return numberText(value, String(code));
  if (typeof value === 'boolean') return String(value);
  return typeof value === 'string' ? value.trim() : value;
}

/** A cell merged down several products is stored in the first row only, but is meant for all. */
function fillMerged(rows: Cell[][], merges: Range[]): void {
  const lastRows = new Map(merges.map(({ s, e }) => [`${s.r} ${s.c}`, e.r]));
  if (lastRows.size === 0) return;
  const header = headerIndex(rows);
  const open = new Map<number, { value: Cell; lastRow: number }>();
  for (const [row, cells] of rows.entries()) {
    if (row <= header || !cells.some(Boolean)) continue;
    for (const [column, value] of cells.entries()) {
      const lastRow = lastRows.get(`${row} ${column}`);
      if (lastRow !== undefined) open.set(column, { value, lastRow });
      const merged = open.get(column);
      if (merged && row <= merged.lastRow) cells[column] = merged.value;
    }
  }
}

function rowsOf(sheet: WorkSheet): Cell[][] {
  const filled: [row: number, column: number, value: Cell][] = [];
  const size = { rows: 0, columns: 0 };
  for (const address in sheet) {
    if (address.startsWith('!')) continue;
    const stored: CellObject = sheet[address];
    const value = cellOf(stored);
    const { r: row, c: column } = utils.decode_cell(address);
    if (value === '' || row < 0 || column < 0) continue;
    filled.push([row, column, value]);
    size.rows = Math.max(size.rows, row + 1);
    size.columns = Math.max(size.columns, column + 1);
  }
  // Every cell up to a stray one would be made.
  if (size.rows > importLimits.rows * 2 || size.columns > importLimits.columns) {
    throw new Unreadable((texts) => texts.tooManyRows(importLimits.rows, importLimits.columns));
  }
  const rows = Array.from({ length: size.rows }, () => Array<Cell>(size.columns).fill(''));
  for (const [row, column, value] of filled) rows[row]?.splice(column, 1, value);
  fillMerged(rows, sheet['!merges'] ?? []);
  return rows;
}

export function readWorkbook(bytes: Buffer): Sheet[] {
  try {
    // The reader has no limit of its own, and a zip may understate its sizes.
    const { SheetNames: names, Sheets: sheets } = read(zipSync(unpack(bytes), { level: 0 }), {
      cellDates: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      sheetStubs: true,
    });
    return names.map((name) => {
      // The reader leaves out a sheet that it cannot parse.
      const sheet = sheets[name];
      if (!sheet) throw new Error(`The sheet "${name}" cannot be read.`);
      return { name: names.length > 1 ? name : undefined, rows: rowsOf(sheet) };
    });
  } catch (error) {
    throw error instanceof Unreadable
      ? error
      : new Unreadable((texts) => texts.damaged(messageOf(error)));
  }
}
