// What the review says of an item besides its changes.
import type { Studio } from '../context';
import { keyOf, type Entity, type Page, type Ref } from '../data/entities';
import type { Item } from '../store/draft';
import { findLinkers, findUsage } from '../usage/usage';
import { changesAnything, type Step } from './steps';

export function otherEditors({ entity }: Item, { user }: Studio): string[] {
  return (entity.sys.changedBy ?? []).filter(({ id }) => id !== user.id).map(({ name }) => name);
}

/** The other published pages on which each step will show, by its key. */
export async function sharingPages(
  root: Item,
  steps: readonly Step[],
  studio: Studio,
): Promise<Map<string, Entity[]>> {
  // The cards of a block all lead up through the same entries.
  const lookups = new Map<string, Promise<Page<Entity>>>();
  const linkersOf = (ref: Ref): Promise<Page<Entity>> => {
    const lookup = lookups.get(keyOf(ref)) ?? findLinkers(studio.api, ref);
    lookups.set(keyOf(ref), lookup);
    return lookup;
  };
  const shareable = steps.filter(
    (step) => changesAnything(step) && !studio.space.isPage(step.item.entity),
  );
  const found = shareable.map(async ({ item }) => {
    const { pages } = await findUsage(studio, item, linkersOf);
    const others = pages.filter(({ sys }) => sys.id !== root.id && sys.publishedVersion);
    return [keyOf(item), others] as const;
  });
  return new Map(await Promise.all(found));
}
