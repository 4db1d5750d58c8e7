// Which items a publish may send, and which it sends only when they are ticked.
import type { Studio } from '../context';
import { keyOf, refsIn, statusOf, type Ref } from '../data/entities';
import type { Item } from '../store/draft';
import { isWithdrawn, partsOf, type Parts } from '../store/parts';
import { isPending, loadTree } from '../store/tree';

/** Something linked that has a life of its own, or that someone withdrew. */
export interface Extra {
  item: Item;
  state: 'draft' | 'withdrawn' | 'archived' | 'changed';
  isTicked: boolean;
}

export interface Members {
  root: Item;
  /** The root and the ticked extras with their parts, children before parents. The root is last. */
  items: Item[];
  extras: Extra[];
}

/** The reverse of reading order. */
function childrenFirst(root: Item, items: readonly Item[]): Item[] {
  const waiting = new Map(items.map((item) => [keyOf(item), item]));
  const visit = (ref: Ref): Item[] => {
    const item = waiting.get(keyOf(ref));
    waiting.delete(keyOf(ref));
    return item ? [...refsIn(item.fields).toReversed().flatMap(visit), item] : [];
  };
  return visit(root);
}

function partsIn({ store, space }: Studio, item: Item): Parts<Item> {
  return partsOf(item, (ref) => store.get(ref), space);
}

function stateOf(item: Item, studio: Studio): Extra['state'] | undefined {
  const status = statusOf(item.entity);
  if (status === 'archived') return status;
  if (status === 'draft') return isWithdrawn(item.entity) ? 'withdrawn' : 'draft';
  // A link to a published page works, whatever is being written there.
  if (studio.space.isPage(item.entity)) return undefined;
  return partsIn(studio, item).parts.some(isPending) ? 'changed' : undefined;
}

async function latest(ref: Ref, { store, space }: Studio): Promise<Item | undefined> {
  const { linkedPages } = await loadTree(ref, store, space, { refresh: true });
  await store.load(linkedPages, { refresh: true });
  return store.get(ref);
}

/** From the server's latest. `ticked` has the keys of the extras that go along. */
export async function membersOf(
  target: Ref,
  ticked: readonly string[],
  studio: Studio,
): Promise<Members> {
  const root = await latest(target, studio);
  if (!root) throw new Error(`${keyOf(target)} no longer exists.`);
  const members = new Map<string, Item>();
  const extras = new Map<string, Extra>();
  const owners = [root];
  for (const owner of owners) {
    const { parts, apart } = partsIn(studio, owner);
    for (const part of parts) members.set(keyOf(part), part);
    for (const linked of apart) {
      const key = keyOf(linked);
      if (members.has(key) || extras.has(key)) continue;
      const isTicked = ticked.includes(key);
      const item =
        isTicked && studio.space.isPage(linked.entity) ? await latest(linked, studio) : linked;
      const state = item && stateOf(item, studio);
      if (!item || !state) continue;
      extras.set(key, { item, state, isTicked });
      if (isTicked) owners.push(item);
    }
  }
  return {
    root,
    items: childrenFirst(root, [...members.values()]),
    // An article is an extra for the card that shows it, but a part of its own page.
    extras: [...extras.values()].filter(
      ({ item, isTicked }) => isTicked || !members.has(keyOf(item)),
    ),
  };
}
