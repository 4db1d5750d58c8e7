// What `dev` has applied in this store, with the content as it was before, so that it can be redone.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Fields } from '../../../src/monomer/backend/content/resources';
import { replaceFile } from '../save-files';
import type { Settings } from '../settings';
import { keyOf, type Bundle, type Item } from './bundle';

export type Versions = Record<string, number>;

/** Migrations that were applied together. */
export interface Batch {
  /** When each was applied, by its name. A ledger that says otherwise is another store's. */
  applied: Record<string, string | undefined>;
  before: Bundle;
  after: Versions;
}

/** What an edited migration left no place for. It returns when its place does. */
export interface Aside {
  items: Item[];
  /** By stage and key. */
  values: Record<string, Fields>;
}

export interface DevHistory {
  batches: Batch[];
  aside: Aside;
}

const mostBatches = 10;

export function historyFile({ dataDir, connection }: Settings): string {
  return path.join(dataDir, 'dev', `${connection.environment}.json`);
}

export function readHistory(settings: Settings): DevHistory {
  const file = historyFile(settings);
  if (!existsSync(file)) return { batches: [], aside: { items: [], values: {} } };
  const history: DevHistory = JSON.parse(readFileSync(file, 'utf8'));
  return history;
}

export function writeHistory(settings: Settings, { batches, aside }: DevHistory): Promise<void> {
  const kept = { batches: batches.slice(-mostBatches), aside };
  return replaceFile(historyFile(settings), JSON.stringify(kept));
}

export function versionsIn(items: readonly Item[]): Versions {
  return Object.fromEntries(items.map((item) => [keyOf(item), item.draft.sys.version]));
}

/** Tells the items that nothing but these migrations has changed since the first of them. */
export function untouchedSince(
  batches: readonly Batch[],
  now: readonly Item[],
): (key: string) => boolean {
  const next = [...batches.slice(1).map(({ before }) => before.items), now].map(versionsIn);
  return (key) => batches.every(({ after }, index) => after[key] === next[index]?.[key]);
}
