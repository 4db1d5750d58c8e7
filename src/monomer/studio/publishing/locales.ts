// Which languages of an entry or asset visitors have.
import { placesIn, valueAt, valuesOf } from '../../shared/values/merge';
import type { Entity, Fields } from '../data/entities';
import type { Space } from '../data/space';

export function allLocales({ locales }: Space): string[] {
  return locales.map(({ code }) => code);
}

export function localesOut({ sys }: Entity, space: Space): string[] {
  if (!sys.publishedVersion) return [];
  return allLocales(space).filter((code) => sys.fieldStatus?.['*'][code] !== 'draft');
}

/** The languages that a published entry or asset is not out in. */
export function localesMissing(entity: Entity, space: Space): string[] {
  const out = localesOut(entity, space);
  return out.length > 0 ? allLocales(space).filter((code) => !out.includes(code)) : [];
}

/** The live values with those of some languages replaced. What is not translated goes with the default. */
export function withLocales(live: Fields, draft: Fields, codes: readonly string[]): Fields {
  return valuesOf(placesIn(draft, live), (place) =>
    valueAt(codes.includes(place.locale) ? draft : live, place),
  );
}
