// Which state of the site a request reads. Loaders and searches need no word of it to follow.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { ContentSource } from '../content/source';
import { processState } from '../process-state';
import type { RouteTable } from '../routing/route-table';

/** By the name of an index, the records that differ from its own. With no record, one is gone. */
export type Overlay = Record<string, { objectID: string; record?: object }[]>;

/** The site as it will be. Nothing that is read from it may be kept for visitors. */
export interface FutureSite {
  source: ContentSource;
  routes: () => Promise<RouteTable>;
  /** For these indexes, subsets or replicas. */
  overlay: (names: readonly string[]) => Promise<Overlay>;
}

type Opening = () => Promise<FutureSite | undefined>;

const openings = processState('previewed', () => new AsyncLocalStorage<Opening>());

/** `open` runs once, and only if the work reads content. */
export function previewing<Result>(open: Opening, work: () => Result): Result {
  let opened: ReturnType<Opening> | undefined;
  return openings.run(() => (opened ??= open()), work);
}

/** Nothing for a visitor's request. */
export async function previewed(): Promise<FutureSite | undefined> {
  return openings.getStore()?.();
}
