// The words of a record, in all languages at once.
import { createHash } from 'node:crypto';
import { fold, truncate } from 'monomer/shared';
import type { Locale } from '../../../messages';
import { locales, shardCount } from '../indexes';

type Texts = Partial<Record<Locale, string | undefined>>;

/** Keeps a record well within Algolia's size limit, whatever an editor has pasted. */
const longestText = 2000;

export function text(value: string | undefined, limit = longestText): string | undefined {
  const trimmed = value?.trim() ?? '';
  if (trimmed.length <= limit) return trimmed || undefined;
  return truncate(trimmed.slice(0, limit * 2), limit).slice(0, limit + 1);
}

/** Each different wording once, for an attribute that is only searched. */
export function wordings(...values: Texts[]): string[] {
  return [...new Set(values.flatMap((value) => Object.values(value)))].flatMap(
    (each) => each ?? [],
  );
}

/** The same for the names of a list's items, with those of one item side by side. */
export function listWordings(lists: Partial<Record<Locale, (string | undefined)[]>>): string[] {
  const all = Object.values(lists);
  const length = Math.max(...all.map((list) => list.length));
  const names = Array.from({ length }, (_, at) => all.flatMap((list) => text(list[at]) ?? []));
  return [...new Set(names.flat())];
}

/** Deals the records evenly, whatever their names. */
export function shardOf(id: string): string {
  return String(createHash('sha1').update(id).digest().readUInt8() % shardCount);
}

/** Algolia sorts by code point. This puts Ácido before Base, and PEG-8 before PEG-40. */
export function sortKeys(names: Texts, id: string): Texts {
  const keyOf = (locale: Locale): string => {
    const name = fold(names[locale] ?? '').replace(/^[^\p{L}\p{N}]+/u, '');
    return `${name.replace(/\d+/g, (digits) => digits.padStart(8, '0'))}\t${id}`;
  };
  return Object.fromEntries(locales.map((locale) => [locale, keyOf(locale)]));
}
