import { encodePath, numberedPath } from '../paths';
import type { LocaleConfig } from '../site-config';

/** One page of a list. */
export interface Paged<Item> {
  items: Item[];
  /** How many items all the pages have. */
  total: number;
  /** From 1. */
  page: number;
  /** An empty list has one page. */
  pageCount: number;
  /** The address of the first page. A page that was never published has none. */
  href?: string;
}

export function requireCount(name: string, count: number, least: number): void {
  if (Number.isInteger(count) && count >= least) return;
  throw new Error(`${name} must be a whole number from ${least}, and is ${count}.`);
}

/** A list that is shorter than another on its page stays on its own last page. */
export function pageOf<Item>(
  items: readonly Item[],
  perPage: number,
  wanted: number,
  href?: string,
): Paged<Item> {
  requireCount('perPage', perPage, 1);
  const pageCount = Math.max(1, Math.ceil(items.length / perPage));
  const page = Math.min(wanted, pageCount);
  const shown = items.slice((page - 1) * perPage, page * perPage);
  return { items: shown, total: items.length, page, pageCount, href };
}

/** The first of three pages, for the `sampleData` of a block. */
export function samplePage<Item>(items: Item[]): Paged<Item> {
  return { items, total: items.length * 3, page: 1, pageCount: 3 };
}

/** The address of one page of a list. */
export function pageHref(href: string, page: number, locale?: LocaleConfig): string {
  return encodePath(numberedPath(decodeURIComponent(href), page, locale));
}
