// From a file to its products, with no look at the CMS.
import { model } from '../../../codegen/generated/model';
import type { Locale } from '../../messages';
import config from '../../site.config';
import { Unreadable, type Finding, type Place } from './causes';
import { readCell, textOf, type Value } from './cells';
import {
  headerIndex,
  isTranslated,
  meansPortuguese,
  plain,
  readHeader,
  type ImportField,
} from './headers';
import { importLimits } from './limits';
import { readSheets } from './read-file';
import type { Cell, Sheet } from './sheet';

export const defaultLocale = config.locales[0].code;

const unitLabel =
  /^([([].*[)\]]|%( ?[wpm]\/[wpm])?|\p{Pd}|ph|months?|meses|te?xto?|c[oó]d(e|igo)|id|n[uú]mero|number|units?|unidades?)$/iu;
const totalLabel =
  /^((sub|grand )?tota(l|ls|is|les)( geral| general)?|sum|s[ou]ma)( ?:.*| ?\(.*\))?$/i;

export interface Column {
  field: ImportField;
  locale: Locale;
  /** As the file has it. */
  header: string;
}

export interface ParsedProduct {
  place: Place;
  sku: string;
  cells: (Column & { value: Value })[];
}

export interface ParsedFile {
  products: ParsedProduct[];
  /** Any of these stops the import. */
  problems: Finding[];
  warnings: Finding[];
  /** Of the translated columns whose headers name none, if the sender has said it. */
  language?: Locale;
  /** It cannot be imported until the sender says that language. */
  needsLanguage?: true;
}

/** The header that an export gives a field in a language. */
export function columnName(field: string, locale: string): string {
  return locale === defaultLocale ? field : `${field} (${locale})`;
}

/** A header in English or Spanish may stand over texts in that language, or over Portuguese ones. */
function unclearHeader(headers: string[]): string | undefined {
  const read = headers.map(readHeader);
  return headers.find((header, index) => {
    const { field, locale } = read[index] ?? {};
    if (!field || locale || !isTranslated(field) || meansPortuguese(header, field)) return false;
    const hasColumn = (code: Locale): boolean =>
      read.some((other) => other?.field === field && other.locale === code);
    return !config.locales.every(({ code }) => code === defaultLocale || hasColumn(code));
  });
}

function readColumns(headers: string[], place: Place, file: ParsedFile): (Column | undefined)[] {
  const columns: (Column | undefined)[] = [];
  const unclear = file.language ? undefined : unclearHeader(headers);
  if (unclear) {
    file.needsLanguage = true;
    file.problems.push({ ...place, column: unclear, reason: (texts) => texts.whichLanguage });
  }
  for (const header of headers) {
    const { field, locale: named } = readHeader(header) ?? {};
    const said = field && isTranslated(field) ? file.language : undefined;
    const locale = named ?? said ?? defaultLocale;
    const twin = columns.find((other) => other && other.field === field && other.locale === locale);
    const at = { ...place, column: header };
    if (twin) file.problems.push({ ...at, reason: (texts) => texts.repeatedColumn(twin.header) });
    if (header && !field) {
      const isField = Object.keys(model.product?.fields ?? {}).some(
        (id) => plain(id) === plain(header),
      );
      file.warnings.push({
        ...at,
        reason: (texts) => (isField ? texts.studioColumn : texts.unknownColumn),
      });
    }
    columns.push(field && !twin ? { field, locale, header } : undefined);
  }
  return columns;
}

function readRow(
  row: Cell[],
  columns: (Column | undefined)[],
  place: Place,
  file: ParsedFile,
): void {
  const cells: ParsedProduct['cells'] = [];
  for (const [index, column] of columns.entries()) {
    if (!column) continue;
    try {
      const value = readCell(row[index] ?? '', column.field);
      if (column.field === 'sku' && !value) throw new Unreadable((texts) => texts.required);
      if (value !== undefined) cells.push({ ...column, value });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      file.problems.push({ ...place, column: column.header, reason: error.reason });
    }
  }
  const sku = cells.find(({ field }) => field === 'sku')?.value;
  if (typeof sku === 'string') file.products.push({ place, sku, cells });
}

function readSheet({ name: sheet, rows }: Sheet, start: number, file: ParsedFile): void {
  const headers = rows[start]?.map(textOf) ?? [];
  const columns = readColumns(headers, { sheet, row: start + 1 }, file);
  const firstNamed = headers.findIndex(Boolean);
  for (const [index, row] of rows.entries()) {
    const texts = row.map(textOf);
    const filled = texts.filter(Boolean);
    const isNote =
      /^(#\s|#$|\/\/|```$)/.test(texts[0] ?? '') ||
      (filled.length === 1 && filled[0]?.startsWith('#'));
    const isHeaderAgain = headers.every((header, at) => header === (texts[at] ?? ''));
    if (index <= start || filled.length === 0 || isNote || isHeaderAgain) continue;

    const place = { sheet, row: index + 1 };
    const isUnits = index === start + 1 && filled.every((text) => unitLabel.test(text));
    if (isUnits || totalLabel.test(filled[0] ?? '')) {
      file.warnings.push({
        ...place,
        reason: (texts) => texts[isUnits ? 'unitsRow' : 'totalsRow'],
      });
      continue;
    }
    // An unnamed first column is a row counter. A later one means that the cells have slid.
    const stray = texts.find((text, at) => text && at > firstNamed && !headers[at]);
    if (stray)
      file.problems.push({ ...place, reason: (texts) => texts.noColumn(stray.slice(0, 80)) });
    else readRow(row, columns, place, file);
  }
}

function readAll(sheets: Sheet[], file: ParsedFile): void {
  const filled = (row: Cell[]): boolean => row.some(textOf);
  const used = sheets
    .filter(({ rows }) => rows.some(filled))
    .map((sheet) => ({ sheet, start: headerIndex(sheet.rows) }));
  const first = used[0]?.sheet.rows.find(filled)?.map(textOf).join(', ').slice(0, 200);
  if (first === undefined) throw new Unreadable((texts) => texts.empty);
  if (used.every(({ start }) => start < 0)) throw new Unreadable((texts) => texts.noHeader(first));

  const { rows, columns } = importLimits;
  const body = used.flatMap(({ sheet, start }) =>
    start < 0 ? [] : sheet.rows.slice(start + 1).filter(filled),
  );
  if (
    body.length > rows ||
    used.some(({ sheet, start }) => (sheet.rows[start]?.findLastIndex(textOf) ?? 0) >= columns)
  ) {
    throw new Unreadable((texts) => texts.tooManyRows(rows, columns));
  }
  for (const { sheet, start } of used) {
    if (start >= 0) readSheet(sheet, start, file);
    else file.warnings.push({ sheet: sheet.name, reason: (texts) => texts.skippedSheet });
  }
  if (file.products.length + file.problems.length === 0)
    throw new Unreadable((texts) => texts.noProducts);
}

export function parseProducts(bytes: Buffer, language?: Locale): ParsedFile {
  const file: ParsedFile = { products: [], problems: [], warnings: [], language };
  try {
    readAll(readSheets(bytes), file);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    file.problems.push({ ...error.place, reason: error.reason });
  }
  return file;
}
