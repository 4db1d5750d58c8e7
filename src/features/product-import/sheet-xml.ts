// What a sheet's source says, and the workbook reader leaves out.
import { headerIndex } from './headers';
import { uncalculated, type Cell } from './sheet';

export function* tags(
  xml: string,
  name: string,
): Iterable<(attribute: string) => string | undefined> {
  for (const [tag] of xml.matchAll(new RegExp(`<(?:\\w+:)?${name}(?:\\s[^>]*)?>`, 'g'))) {
    yield (attribute) =>
      new RegExp(`[\\s:]${attribute}="([^"]*)"`).exec(tag)?.[1]?.replaceAll('&quot;', '"');
  }
}

export function positionOf(reference: string): [row: number, column: number] {
  const [, letters = '', digits] = /^([A-Z]*)(\d*)/.exec(reference) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [Number(digits) - 1, column - 1];
}

/** A script writes formulas without their results, which would pass for empty cells. */
export function markUncalculated(rows: Cell[][], xml: string): void {
  const resultless =
    /<(?:\w+:)?c( [^<>]*)><(?:\w+:)?f\b[^<]*(?:<\/(?:\w+:)?f>)?(?:<\/?(?:\w+:)?v ?\/?>){0,2}<\/(?:\w+:)?c>/g;
  for (const [, attributes = ''] of xml.matchAll(resultless)) {
    const [row, column] = positionOf(/ r="(\w+)"/.exec(attributes)?.[1] ?? '');
    const isEmptyText = attributes.includes(' t="str"');
    if (isEmptyText || row < 0) continue;
    while (rows.length <= row) rows.push([]);
    const cells = rows[row] ?? [];
    while (cells.length < column) cells.push('');
    cells[column] = uncalculated;
  }
}

/** A cell merged down several products is stored in the first row only, but is meant for all. */
export function fillMerged(rows: Cell[][], xml: string): void {
  const lastRows = new Map<string, number>();
  for (const tag of tags(xml, 'mergeCell')) {
    const [first = '', last = ''] = tag('ref')?.split(':') ?? [];
    lastRows.set(positionOf(first).join(' '), positionOf(last)[0]);
  }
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
