import type { Locale } from '../../messages';

/** Countries by their names in a language, in its alphabetical order. */
export function namedCountries<Item>(
  items: readonly Item[],
  codeOf: (item: Item) => string,
  locale: Locale,
): { item: Item; label: string }[] {
  const names = new Intl.DisplayNames(locale, { type: 'region' });
  const { compare } = new Intl.Collator(locale);
  return items
    .map((item) => ({ item, label: names.of(codeOf(item)) ?? codeOf(item) }))
    .sort((one, other) => compare(one.label, other.label));
}
