import { keyOf, refsIn, statusOf, type Ref, type Status } from '../data/entities';
import type { Space } from '../data/space';
import type { Item } from './draft';
import type { Store } from './store';

export interface Tree {
  /** The root, then all that it shows, each once. Other pages that it links to are not among them. */
  items: Item[];
  /** Pages that it only links to. */
  linkedPages: Item[];
  /** Links whose target has not been fetched yet. */
  unloaded: Ref[];
}

const knownLinks = new WeakMap<Item['fields'], Ref[]>();

/** Every keystroke walks the tree several times, and replaces the fields of one entry. */
function linksOf({ fields }: Item): Ref[] {
  const links = knownLinks.get(fields) ?? refsIn(fields);
  knownLinks.set(fields, links);
  return links;
}

/** An entry with everything that it links to in any locale, as far as the store has it. */
export function treeOf(root: Ref, store: Store, space: Space): Tree {
  const tree: Tree = { items: [], linkedPages: [], unloaded: [] };
  const seen = new Set<string>();
  const visit = (ref: Ref): void => {
    if (seen.has(keyOf(ref))) return;
    seen.add(keyOf(ref));
    const item = store.get(ref);
    if (!item) {
      if (!store.isMissing(ref)) tree.unloaded.push(ref);
    } else if (ref !== root && space.isPage(item.entity)) {
      tree.linkedPages.push(item);
    } else {
      tree.items.push(item);
      if (ref.kind === 'Entry') linksOf(item).forEach(visit);
    }
  };
  visit(root);
  return tree;
}

/** A published entry counts as changed once anything that it shows is. */
export function treeStatus(root: Ref, store: Store, space: Space): Status | undefined {
  const { items } = treeOf(root, store, space);
  const own = items[0] && statusOf(items[0].entity);
  const isLive = items.every(
    (item) => item.saveState === 'saved' && statusOf(item.entity) === 'published',
  );
  return own === 'published' && !isLive ? 'changed' : own;
}

/** Fetches the whole tree, a level at a time. With `refresh`, also what the store already has. */
export async function loadTree(
  root: Ref,
  store: Store,
  space: Space,
  { refresh = false } = {},
): Promise<Tree> {
  if (refresh) await store.load(treeOf(root, store, space).items, { refresh });
  for (;;) {
    const tree = treeOf(root, store, space);
    if (tree.unloaded.length === 0) return tree;
    await store.load(tree.unloaded);
  }
}
