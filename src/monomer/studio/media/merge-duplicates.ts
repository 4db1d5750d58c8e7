import equal from 'fast-deep-equal';
import type { FocalPoint } from '../../shared/focal-point';
import { placesIn, valueAt } from '../../shared/values/merge';
import { relink } from '../composer/blocks/relink';
import type { Studio } from '../context';
import { readAll } from '../data/api';
import { refOf, statusOf, type Entity, type FieldAddress } from '../data/entities';
import { fileOf, textOf } from '../fields/values';
import { mayEdit } from '../rights';
import { withFocus } from './with-focus';

export interface Relinked {
  address: FieldAddress;
  value: unknown;
}

/** Pages must not lose an alt text or a focal point that only another copy has. */
export function inherited(
  { store, space }: Studio,
  kept: Entity,
  others: readonly Entity[],
): Relinked[] {
  return space.locales.flatMap(({ code: locale }) => {
    const valueOf = (asset: Entity, field: string): unknown =>
      store.adopt(asset).fields[field]?.[locale];
    const altOf = (asset: Entity): string => textOf(valueOf(asset, 'description')).trim();
    const focusOf = (asset: Entity): FocalPoint | undefined =>
      fileOf(valueOf(asset, 'file'))?.details?.image?.focus;
    const file = fileOf(valueOf(kept, 'file'));
    const focus = !focusOf(kept) && others.map(focusOf).find(Boolean);
    const values = {
      description: !altOf(kept) && others.map(altOf).find(Boolean),
      file: file && focus && withFocus(valueOf(kept, 'file'), file, focus),
    };
    return Object.entries(values).flatMap(([field, value]) =>
      value ? { address: { ...refOf(kept), field, locale }, value } : [],
    );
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
