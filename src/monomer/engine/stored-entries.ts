// Entries and assets as the Management API has them.
import type { EntryProps } from 'contentful-management';
import { describeApiError, type Management } from './management';

export type StoredEntry = EntryProps<Record<string, Record<string, unknown> | undefined>>;

export type PublishState = 'draft' | 'published' | 'changed' | 'archived';

export function stateOf({ sys }: Pick<StoredEntry, 'sys'>): PublishState {
  if (sys.archivedVersion) return 'archived';
  if (!sys.publishedVersion) return 'draft';
  return sys.publishedVersion === sys.version - 1 ? 'published' : 'changed';
}

const pageSize = 500;

interface Paging {
  query: { order: string; skip: number; limit: number };
}

export async function everyPage<Item>(
  read: (paging: Paging) => Promise<{ items: Item[]; total: number }>,
): Promise<Item[]> {
  const all: Item[] = [];
  let limit = pageSize;
  for (let total = 1; all.length < total;) {
    const page = await read({ query: { order: 'sys.id', skip: all.length, limit } }).catch(
      (error: unknown) => {
        // Long entries can pass the hosted cap on a reply's size.
        if (limit === 1 || !/response size too big/i.test(describeApiError(error))) throw error;
        limit = Math.ceil(limit / 2);
      },
    );
    if (!page) continue;
    all.push(...page.items);
    total = page.items.length > 0 ? page.total : 0;
  }
  return all;
}

export function allEntries(management: Management, filter: object = {}): Promise<StoredEntry[]> {
  return everyPage(({ query }) => management.entry.getMany({ query: { ...filter, ...query } }));
}
