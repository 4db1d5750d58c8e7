import { tagLimits } from '../../shared/tags';
import { forEachItem, type Outcome } from '../bulk/each-item';
import type { Skip } from '../bulk/skips';
import type { Studio } from '../context';
import { pathOf, statusOf, type Entity } from '../data/entities';
import { tagIdsOf } from '../data/tags';
import { localesMissing, localesOut } from '../publishing/locales';
import { mayEdit, mustPropose } from '../rights';
import type { Item } from '../store/draft';

export interface TagChange {
  add: readonly string[];
  remove: readonly string[];
}

/** The part of a change that makes a difference to one item. */
export function changeFor(entity: Entity, { add, remove }: TagChange): TagChange {
  const held = tagIdsOf(entity);
  return {
    add: add.filter((id) => !held.includes(id)),
    remove: remove.filter((id) => held.includes(id)),
  };
}

export function tagSkipOf({ entity }: Item, change: TagChange, studio: Studio): Skip | undefined {
  if (!mayEdit(studio, entity)) return 'notYours';
  if (statusOf(entity) === 'archived') return 'archived';
  const { add, remove } = changeFor(entity, change);
  const count = tagIdsOf(entity).length + add.length - remove.length;
  return add.length > 0 && count > tagLimits.perItem ? 'tooManyTags' : undefined;
}

/** A tag is a change to the CMS. With no other, it goes out, so that no page reads Changed for it. */
export function staysPublished(entity: Entity, studio: Studio): boolean {
  return statusOf(entity) === 'published' && !studio.release && !mustPropose(studio, entity);
}

async function retag(item: Item, { add, remove }: TagChange, studio: Studio): Promise<void> {
  const { api, store, space } = studio;
  const { before, after } = await store.retag(item, (ids) => [
    ...ids.filter((id) => !remove.includes(id)),
    ...add,
  ]);
  if (!staysPublished(before, studio)) return;
  const isPartly = localesMissing(before, space).length > 0;
  const body = isPartly ? { add: { fields: { '*': localesOut(before, space) } } } : undefined;
  const request = { method: 'PUT', version: after.sys.version, body } as const;
  // If a newer rule of the model refuses it, the tag is there all the same.
  await api<Entity>(`${pathOf(item)}/published`, request).then(
    (entity) => store.adopt(entity),
    () => undefined,
  );
}

export async function tagItems(
  items: readonly Item[],
  change: TagChange,
  studio: Studio,
): Promise<Outcome> {
  const due = items.filter((item) => {
    const { add, remove } = changeFor(item.entity, change);
    return !tagSkipOf(item, change, studio) && add.length + remove.length > 0;
  });
  return forEachItem(
    due,
    (item) => retag(item, change, studio),
    (item) => {
      const { add, remove } = changeFor(item.entity, change);
      return retag(item, { add: remove, remove: add }, studio);
    },
  );
}
