// Turns what a list's address says into one query of the Management API.
import { ledgerType } from '../../shared/ledger-type';
import type { RequestOptions } from '../data/api';
import type { Status } from '../data/entities';

type Query = NonNullable<RequestOptions['query']>;

export const pageSize = 24;
export const maxSearchLength = 200;
const lastPage = 100_000;

export const statuses = ['draft', 'changed', 'published', 'archived'] as const;

export interface Filters {
  search: string;
  /** With none, all but the archived are listed. */
  status?: Status;
  /** A tag's id. */
  tag?: string | undefined;
  /** From 1. */
  page: number;
}

const notArchived = { 'sys.archivedAt[exists]': false };

const statusQueries: Record<Status, Query> = {
  draft: { ...notArchived, 'sys.publishedVersion[exists]': false },
  changed: { ...notArchived, 'sys.publishedVersion[exists]': true, changed: true },
  published: { ...notArchived, 'sys.publishedVersion[exists]': true, changed: false },
  archived: { 'sys.archivedAt[exists]': true },
};

/** What makes no sense in the address is left out. */
export function readFilters(address: URLSearchParams): Filters {
  const page = Number(address.get('page'));
  const tag = address.get('tag') ?? '';
  return {
    search: (address.get('q') ?? '').slice(0, maxSearchLength),
    status: statuses.find((status) => status === address.get('status')),
    tag: /^[\w.-]{1,64}$/.test(tag) ? tag : undefined,
    page: Number.isInteger(page) && page >= 1 ? Math.min(page, lastPage) : 1,
  };
}

/** With no ids, every type that editors work on. */
export function ofTypes(ids?: readonly string[]): Query {
  return ids
    ? { 'sys.contentType.sys.id[in]': ids.join() }
    : { 'sys.contentType.sys.id[ne]': ledgerType };
}

export function listQuery({ search, status, tag, page }: Filters, scope: Query = {}): Query {
  return {
    ...scope,
    ...(status ? statusQueries[status] : notArchived),
    query: search.trim() || undefined,
    'metadata.tags.sys.id[in]': tag,
    order: '-sys.updatedAt',
    skip: (page - 1) * pageSize,
    limit: pageSize,
  };
}
