import equal from 'fast-deep-equal';
import { placesIn, valueAt } from '../../shared/values/merge';
import { relink } from '../composer/blocks/relink';
import type { Studio } from '../context';
import { readAll } from '../data/api';
import { refOf, statusOf, type Entity, type FieldAddress } from '../data/entities';
import { textOf } from '../fields/values';
import { mayEdit } from '../rights';

export interface Relinked {
  address: FieldAddress;
  value: unknown;
}

/** Pages must not lose an alt text that only another copy has. */
export function inheritedAltTexts(
  { store, space }: Studio,
  kept: Entity,
  others: readonly Entity[],
): Relinked[] {
  const altOf = (asset: Entity, locale: string): string =>
    textOf(store.adopt(asset).fields.description?.[locale]).trim();
  return space.locales.flatMap(({ code: locale }) => {
    const value = !altOf(kept, locale) && others.map((other) => altOf(other, locale)).find(Boolean);
    return value ? { address: { ...refOf(kept), field: 'description', locale }, value } : [];
  });
}

/** What makes every draft show `kept` in place of the others. Nothing, if this editor may not. */
export async function relinkings(
  studio: Studio,
  kept: string,
  others: readonly string[],
): Promise<Relinked[] | undefined> {
  const { api, store } = studio;
  await store.saveAll();
  const lists = await Promise.all(
    others.map((id) => readAll<Entity>(api, '/entries', { links_to_asset: id, order: 'sys.id' })),
  );
  const linkers = new Map(lists.flat().map((entry) => [entry.sys.id, entry]));
  const open = [...linkers.values()].filter((entry) => statusOf(entry) !== 'archived');
  if (!open.every((entry) => mayEdit(studio, entry))) return undefined;
  return open.flatMap((entry) => {
    const { fields } = store.adopt(entry);
    return placesIn(fields).flatMap((place) => {
      const before = valueAt(fields, place);
      const value = relink(before, ({ kind, id }) =>
        kind === 'Asset' && others.includes(id) ? kept : undefined,
      );
      return equal(before, value) ? [] : { address: { ...refOf(entry), ...place }, value };
    });
  });
}
