import { useEffect, useSyncExternalStore } from 'react';
import useSWR from 'swr';
import { useStudio } from '../context';
import { keyOf, type Ref } from '../data/entities';
import type { Item } from './draft';
import type { Store } from './store';
import { loadTree, treeOf, type Tree } from './tree';

/** A value of the store. It must be a primitive, or an object that the store keeps. */
export function useStoreValue<Value>(read: (store: Store) => Value): Value {
  const { store } = useStudio();
  return useSyncExternalStore(store.subscribe, () => read(store));
}

/** One entry or asset, fetched if need be: undefined while it loads, null if it does not exist. */
export function useItem(ref: Ref): Item | null | undefined {
  const { store } = useStudio();
  const item = useStoreValue(() => store.get(ref) ?? (store.isMissing(ref) ? null : undefined));
  // SWR tries again after a failure.
  useSWR(item === undefined && ['item', keyOf(ref)], () => store.load([ref]));
  return item;
}

/** An entry with all that it shows. It renders again on every edit, so keep its user light. */
export function useTree({ kind, id }: Ref): Tree {
  const { store, space } = useStudio();
  useStoreValue(() => store.revision);
  const tree = treeOf({ kind, id }, store, space);
  // Also on coming back to the tab, to pick up what other editors did.
  const { mutate } = useSWR(['tree', kind, id], async () => {
    await loadTree({ kind, id }, store, space, { refresh: true });
    return true;
  });

  const unloaded = tree.unloaded.map(keyOf).join();
  useEffect(() => {
    if (unloaded) loadTree({ kind, id }, store, space).catch(() => mutate());
  }, [id, kind, mutate, space, store, unloaded]);
  return tree;
}
