// Entries and assets as the Management API has them.
import type { EntryProps } from 'contentful-management';
import { readPages, type ListPage, type Paging } from '../shared/paging';
import { describeApiError, type Management } from './management';

export type StoredEntry = EntryProps<Record<string, Record<string, unknown> | undefined>>;

export type PublishState = 'draft' | 'published' | 'changed' | 'archived';

export function stateOf({ sys }: Pick<StoredEntry, 'sys'>): PublishState {
  if (sys.archivedVersion) return 'archived';
  if (!sys.publishedVersion) return 'draft';
  return sys.publishedVersion === sys.version - 1 ? 'published' : 'changed';
}

const pageSize = 500;

/** Long entries can pass the hosted cap on a reply's size. */
function isTooBig(error: unknown): boolean {
  return /response size too big/i.test(describeApiError(error));
}

/** A whole list of the Management API. */
export function everyPage<Item>(
  read: (request: { query: Paging & { order: string } }) => Promise<ListPage<Item>>,
): Promise<Item[]> {
  const options = { limit: pageSize, isTooBig };
  return readPages((paging) => read({ query: { order: 'sys.id', ...paging } }), options);
}

export function allEntries(management: Management, filter: object = {}): Promise<StoredEntry[]> {
  return everyPage(({ query }) => management.entry.getMany({ query: { ...filter, ...query } }));
}
