// Which languages of an entry or asset visitors have.
import { placesIn, valueAt, valuesOf, type Place } from '../../shared/values/merge';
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

/** The live values, with the draft's at some places. */
export function overlaid(live: Fields, draft: Fields, isTaken: (place: Place) => boolean): Fields {
  return valuesOf(placesIn(draft, live), (place) => valueAt(isTaken(place) ? draft : live, place));
}
