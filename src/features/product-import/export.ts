import type { StoredEntry } from 'monomer/management';
import { csvLines, csvMark } from 'monomer/shared';
import writeXlsxFile from 'write-excel-file/node';
import config from '../../site.config';
import { isRangeName } from '../catalogue/ranges';
import { importFields } from './headers';
import { columnName, defaultLocale } from './parse-products';
import { rangeCell, textIn, type Catalogue } from './stored';
import { Terms } from './terms';

export const exportFormats = ['csv', 'tsv', 'xlsx'] as const;
export type ExportFormat = (typeof exportFormats)[number];

export interface OmittedProduct {
  id: string;
  name: string;
  why: 'archived' | 'noSku';
}

function skuOf(product: StoredEntry): string {
  return textIn(product, 'sku', defaultLocale)?.trim() ?? '';
}

/** An import would refuse these rows, so a sheet leaves them out and whoever exports is told. */
export function omittedProducts({ products }: Catalogue): OmittedProduct[] {
  return products
    .filter((product) => !skuOf(product) || product.sys.archivedAt)
    .map((product) => {
      const { id, archivedAt } = product.sys;
      const name = [skuOf(product), textIn(product, 'productName', defaultLocale)].filter(Boolean);
      return { id, name: name.join(' ') || id, why: archivedAt ? 'archived' : 'noSku' };
    });
}

/** The header, then each product that has a sku for an import to match it by. */
export function productRows({ fields, products, terms }: Catalogue): string[][] {
  const columns = importFields.flatMap((field) => {
    const locales = fields.get(field)?.localized
      ? config.locales.map(({ code }) => code)
      : [defaultLocale];
    return locales.map((locale) => ({ field, locale }));
  });
  const names = new Terms(terms);
  const rows = products
    .filter((product) => skuOf(product) && !product.sys.archivedAt)
    .sort((one, other) => skuOf(one).localeCompare(skuOf(other)))
    .map((product) =>
      columns.map(({ field, locale }) =>
        isRangeName(field)
          ? rangeCell(product.fields, field, locale)
          : names.cellFor(product.fields[field]?.[locale]),
      ),
    );
  return [columns.map(({ field, locale }) => columnName(field, locale)), ...rows];
}

/** No cell can run as a formula: XLSX types each as text, and the others put an apostrophe first. */
export async function writeRows(rows: string[][], format: ExportFormat): Promise<Buffer> {
  if (format === 'xlsx') {
    const cells = rows.map((row) => row.map((value) => ({ value, type: String, format: '@' })));
    const columns = rows[0]?.map(() => ({ width: 24 }));
    return writeXlsxFile(cells, { columns, stickyRowsCount: 1 }).toBuffer();
  }
  return Buffer.from(csvMark + csvLines(rows, format === 'csv' ? ',' : '\t'));
}
