// Entries and assets as the Management API has them.
import type { EntryProps } from 'contentful-management';
import { z } from 'zod';
import { readPages, type ListPage, type Paging } from '../shared/paging';
import { describeApiError, type Management } from './management';

export type StoredEntry = EntryProps<Record<string, Record<string, unknown> | undefined>>;

export type PublishState = 'draft' | 'published' | 'changed' | 'archived';

const fieldStatus = z.object({ '*': z.record(z.string(), z.string()) });

export function stateOf({ sys }: Pick<StoredEntry, 'sys'>): PublishState {
  if (sys.archivedVersion) return 'archived';
  if (!sys.publishedVersion) return 'draft';
  return sys.publishedVersion === sys.version - 1 ? 'published' : 'changed';
}

/** Publishes an entry as it is, but leaves out the languages that an editor has withdrawn. */
export function publishEntry(management: Management, entry: StoredEntry): Promise<StoredEntry> {
  return management.entry.publish(
    { entryId: entry.sys.id, locales: onlyLocalesOut(entry.sys) },
    entry,
  );
}

/** The languages that are out, where some are not. */
export function onlyLocalesOut(sys: {
  publishedVersion?: number;
  fieldStatus?: unknown;
}): string[] | undefined {
  const statuses = Object.entries(fieldStatus.safeParse(sys.fieldStatus).data?.['*'] ?? {});
  const out = statuses.filter(([, status]) => status !== 'draft').map(([code]) => code);
  return sys.publishedVersion && out.length > 0 && out.length < statuses.length ? out : undefined;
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

export function allEntries(
  management: Management,
  filter: object = {},
  releaseId?: string,
): Promise<StoredEntry[]> {
  return everyPage(({ query }) =>
    management.entry.getMany({ releaseId, query: { ...filter, ...query } }),
  );
}
