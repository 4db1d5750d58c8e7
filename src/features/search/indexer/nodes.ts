// Selecting and reading a field in all languages at once.
import { truncate } from '../../../monomer/shared/truncate';
import { fold } from '../../../monomer/shared/fold';
import type { Locale } from '../../../messages';
import { locales } from '../indexes';

/** An entry or asset with whatever was selected of it. */
export interface Node {
  __typename: string;
  sys: { id: string; publishedAt?: string; firstPublishedAt?: string };
  [field: string]: unknown;
}

export type ByLocale<Value> = Partial<Record<Locale, Value>>;

/** Keeps a record well within Algolia's size limit, whatever an editor has pasted. */
const longestText = 2000;

export function aliasOf(field: string, locale: Locale): string {
  return `${field}${locales.indexOf(locale)}`;
}

export function inEachLocale(field: string, selection = ''): string {
  return locales
    .map((locale) => `${aliasOf(field, locale)}: ${field}(locale: "${locale}") ${selection}`)
    .join(' ');
}

/** The query's `$links` is how much of a list is read. */
export function linkList(field: string, selection = ''): string {
  return `${field}: ${field}Collection(limit: $links) { total items { sys { id } ${selection} } }`;
}

export function byLocale<Value>(make: (locale: Locale) => Value): ByLocale<Value> {
  return Object.fromEntries(locales.map((locale) => [locale, make(locale)]));
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'sys' in value;
}

/** What a link or a list of links leads to. */
export function linked(value: unknown): Node[] {
  const items: unknown = Reflect.get(Object(value), 'items');
  const all: unknown[] = Array.isArray(items) ? items : [value];
  return all.filter(isNode);
}

export function idsOf(nodes: readonly Node[]): string[] {
  return nodes.map(({ sys }) => sys.id);
}

export function text(value: unknown, limit = longestText): string | undefined {
  const trimmed = typeof value === 'string' ? value.trim() : '';
  if (trimmed.length <= limit) return trimmed || undefined;
  return truncate(trimmed.slice(0, limit * 2), limit).slice(0, limit + 1);
}

export function texts(node: Node | undefined, field: string): ByLocale<string | undefined> {
  return byLocale((locale) => text(node?.[aliasOf(field, locale)]));
}

/** Each different wording once, for an attribute that is only searched. */
export function wordings(...values: ByLocale<string | undefined>[]): string[] {
  return [...new Set(values.flatMap((value) => Object.values(value)))].flatMap(
    (each) => each ?? [],
  );
}

/** Algolia sorts by code point. This puts Ácido before Base, and PEG-8 before PEG-40. */
export function sortKeys(names: ByLocale<string | undefined>, id: string): ByLocale<string> {
  return byLocale((locale) => {
    const name = fold(names[locale] ?? '').replace(/^[^\p{L}\p{N}]+/u, '');
    return `${name.replace(/\d+/g, (digits) => digits.padStart(8, '0'))}\t${id}`;
  });
}
