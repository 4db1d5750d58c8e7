import { keyOf, statusOf, type Ref, type Status } from '../data/entities';
import type { Space } from '../data/space';
import type { Item } from './draft';
import { linksOf, partsOf } from './parts';
import type { Store } from './store';

export interface Tree {
  /** The root, then all that it shows, each once. Other pages that it links to are not among them. */
  items: Item[];
  /** Pages that it only links to. */
  linkedPages: Item[];
  /** Links whose target has not been fetched yet. */
  unloaded: Ref[];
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

/** Visitors do not have what the editor sees. */
export function isPending({ entity, saveState }: Item): boolean {
  return saveState !== 'saved' || statusOf(entity) !== 'published';
}

/** A published entry counts as changed once any of its parts is. */
export function treeStatus(root: Ref, store: Store, space: Space): Status | undefined {
  const item = store.get(root);
  const own = item && statusOf(item.entity);
  if (!item || own !== 'published') return own;
  return partsOf(item, (ref) => store.get(ref), space).parts.some(isPending) ? 'changed' : own;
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
