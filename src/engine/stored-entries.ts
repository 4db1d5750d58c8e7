// Entries and assets as the Management API has them.
import type { EntryProps } from 'contentful-management';
import type { Management } from './management';

export type StoredEntry = EntryProps<Record<string, Record<string, unknown> | undefined>>;

export type PublishState = 'draft' | 'published' | 'changed' | 'archived';

export function stateOf({ sys }: Pick<StoredEntry, 'sys'>): PublishState {
  if (sys.archivedVersion) return 'archived';
  if (!sys.publishedVersion) return 'draft';
  return sys.publishedVersion === sys.version - 1 ? 'published' : 'changed';
}

/** Keeps a page of long entries under the hosted cap on a reply's size. */
const pageSize = 500;

interface Paging {
  query: { order: string; skip: number; limit: number };
}

export async function everyPage<Item>(
  read: (paging: Paging) => Promise<{ items: Item[]; total: number }>,
): Promise<Item[]> {
  const all: Item[] = [];
  for (let total = 1; all.length < total;) {
    const page = await read({ query: { order: 'sys.id', skip: all.length, limit: pageSize } });
    all.push(...page.items);
    total = page.items.length > 0 ? page.total : 0;
  }
  return all;
}

export function allEntries(management: Management, filter: object = {}): Promise<StoredEntry[]> {
  return everyPage(({ query }) => management.entry.getMany({ query: { ...filter, ...query } }));
}
