// Which translations were written for a source that has since changed.
import equal from 'fast-deep-equal';
import { valueAt, type Place } from '../../shared/values/merge';
import { outdatedBasis, type StatedBasis } from '../../shared/values/translation-bases';
import type { Studio } from '../context';
import type { Entity } from '../data/entities';
import type { Readable, Space } from '../data/space';
import { translatedFields } from './missing-translations';

/** Only the embedded backend notes what a translation was written for, and it alone has releases. */
export function keepsBases({ can }: Pick<Studio, 'can'>): boolean {
  return can.releases;
}

/**
 * What an out-of-date translation was written for. On a hosted space, pass the published version:
 * all that is known there is that the source differs from it, and the translation does not.
 */
export function basisAt(
  { entity, fields }: Readable,
  place: Place,
  space: Space,
  published?: Entity,
): { source: unknown } | undefined {
  const isSame = (other: Entity): boolean =>
    equal(valueAt(other.fields ?? {}, place), valueAt(fields, place));
  const stored = published && isSame(published) ? published : entity;
  return outdatedBasis(stored, place, space.defaultLocale, fields);
}

/** Every out-of-date translation of an item, with what it was written for. */
export function outdatedBases(item: Readable, space: Space, published?: Entity): StatedBasis[] {
  return translatedFields(item.entity, space).flatMap(({ id: field }) =>
    space.locales.slice(1).flatMap(({ code: locale }) => {
      const basis = basisAt(item, { field, locale }, space, published);
      return basis ? { field, locale, ...basis } : [];
    }),
  );
}
