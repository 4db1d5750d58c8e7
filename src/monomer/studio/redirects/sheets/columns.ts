// Finds the two columns of a sheet that hold the old and the new addresses.
import { wordsOf } from '../../../shared/words';

export interface SheetRow {
  /** As the spreadsheet numbers it. */
  number: number;
  from: string;
  to: string;
}

const headings = {
  from: /^(from|source|old|origin|original|de|desde|origem|origen|antig[ao]|antigu[ao]|anterior)$/,
  to: /^(to|target|destination|new|para|a|hacia|destino|nov[ao]|nuev[ao])$/,
};
/** Words that a heading may have beside the one that says which it is. */
const fillers =
  /^(urls?|address|path|page|link|redirect|redirects|slug|endereco|caminho|pagina|direccion|ruta|de|do|da)$/;

function sideOf(cell: string): keyof typeof headings | undefined {
  if (cell.startsWith('/') || cell.includes('://')) return undefined;
  const all = wordsOf(cell.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
  const [word, ...others] = all.length > 1 ? all.filter((each) => !fillers.test(each)) : all;
  if (!word || others.length > 0) return undefined;
  return (['from', 'to'] as const).find((side) => headings[side].test(word));
}

function isAddress(cell: string): boolean {
  return /^(\/|https?:\/\/|www\.)/i.test(cell);
}

/** Without the marks that keep a spreadsheet from running a cell, and the spaces that nobody sees. */
function cleaned(cell: string): string {
  const plain = cell.replace(/[\u200b\ufeff]/g, '').trim();
  return plain
    .replace(/^="(.*)"$/s, '$1')
    .replace(/^'(.*?)'?$/s, '$1')
    .trim();
}

/** With no headings, they are the first two columns that hold addresses. Nothing if there are none. */
export function findRows(sheet: readonly (readonly string[])[]): SheetRow[] | undefined {
  const rows = sheet.map((cells) => cells.map(cleaned));
  const headed = (cells: readonly string[]): [number, number] | undefined => {
    const sides = cells.map(sideOf);
    return sides.includes('from') && sides.includes('to')
      ? [sides.indexOf('from'), sides.indexOf('to')]
      : undefined;
  };
  const header = rows.findIndex((cells) => headed(cells));
  const sample = rows.find((cells) => cells.filter(isAddress).length > 1) ?? [];
  const [from, to] =
    headed(rows[header] ?? []) ?? sample.flatMap((cell, index) => (isAddress(cell) ? index : []));
  if (from === undefined || to === undefined) return undefined;
  const first = header >= 0 ? header + 1 : rows.findIndex((cells) => isAddress(cells[from] ?? ''));
  return rows
    .map((cells, index) => ({
      number: index + 1,
      from: cells[from] ?? '',
      to: cells[to] ?? '',
      cells,
    }))
    .slice(first)
    .filter((row) => (row.from || row.to) && !row.from.startsWith('#') && !headed(row.cells))
    .map(({ cells, ...row }) => row);
}
