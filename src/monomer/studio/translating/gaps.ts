import type { FieldAddress } from '../data/entities';
import { keyOf, statusOf } from '../data/entities';
import type { Space } from '../data/space';
import { isShownIn, missingTranslations } from '../forms/missing-translations';
import { outdatedBases } from '../forms/outdated-translations';
import type { PublishedVersions } from '../forms/published-versions';
import type { Item } from '../store/draft';

/** A translation that is missing, or out of date. */
export interface Gap extends FieldAddress {
  state: 'missing' | 'outdated';
}

/** In every language. */
export function gapsOf(item: Item, space: Space, published?: PublishedVersions): Gap[] {
  if (statusOf(item.entity) === 'archived') return [];
  const { kind, id } = item;
  const outdated = outdatedBases(item, space, published?.get(keyOf(item)))
    .filter(({ locale }) => isShownIn(item, space, locale))
    .map(({ field, locale }): Gap => ({ kind, id, field, locale, state: 'outdated' }));
  const missing = space.locales
    .slice(1)
    .flatMap(({ code }) => missingTranslations([item], space, code))
    .map((address): Gap => ({ ...address, state: 'missing' }));
  return [...outdated, ...missing];
}
