import equal from 'fast-deep-equal';
import type { FieldAddress, Fields } from '../data/entities';
import type { Space } from '../data/space';
import type { Item } from '../store/draft';

export interface Difference {
  address: FieldAddress;
  /** The value in the version that the item is compared with. */
  other: unknown;
  current: unknown;
}

const assetFields = ['title', 'description', 'file'];

/** Where an item differs from another version of it, in the order of its form. */
export function differencesOf(item: Item, otherFields: Fields, space: Space): Difference[] {
  const fields = space.typeOf(item.entity)?.fields.map(({ id }) => id) ?? assetFields;
  return fields.flatMap((field) =>
    space.locales.flatMap(({ code: locale }) => {
      const [other, current] = [otherFields[field]?.[locale], item.fields[field]?.[locale]];
      const address = { kind: item.kind, id: item.id, field, locale };
      return equal(other, current) ? [] : { address, other, current };
    }),
  );
}
