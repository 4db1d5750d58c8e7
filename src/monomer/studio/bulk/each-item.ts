import pMap from 'p-map';
import type { Studio } from '../context';
import type { Ref } from '../data/entities';
import type { Undo } from '../frame/undo-toast';
import type { Item } from '../store/draft';

export const bulkLimits = { items: 100, concurrency: 3 } as const;

export interface Outcome {
  count: number;
  failures?: { item: Item; error: unknown }[];
  undo?: Undo | undefined;
  /** Nothing went out: this release waits for a review. */
  proposal?: string;
}

/** As the server has them now. What was deleted meanwhile is left out. */
export async function latestItems(refs: readonly Ref[], { store }: Studio): Promise<Item[]> {
  await store.saveAll();
  await store.load(refs, { refresh: true });
  return refs.flatMap((ref) => store.get(ref) ?? []);
}

export function mapItems<From, To>(
  items: readonly From[],
  work: (item: From) => Promise<To>,
): Promise<To[]> {
  return pMap(items, work, { concurrency: bulkLimits.concurrency });
}

/** One failure stops no other item. The undo takes back those that succeeded, each once. */
export async function forEachItem(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
  takeBack?: (item: Item) => Promise<unknown>,
): Promise<Outcome> {
  const done = new Set<Item>();
  const failures: NonNullable<Outcome['failures']> = [];
  await mapItems(items, (item) =>
    work(item).then(
      () => void done.add(item),
      (error: unknown) => void failures.push({ item, error }),
    ),
  );
  async function undo(): Promise<void> {
    const outcome = await forEachItem([...done], async (item) => {
      await takeBack?.(item);
      done.delete(item);
    });
    const [failure] = outcome.failures ?? [];
    if (failure) throw failure.error;
  }
  return { count: done.size, failures, undo: takeBack && done.size > 0 ? undo : undefined };
}
