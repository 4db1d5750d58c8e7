import { contentLimits } from '../../../shared/content-limits';
import { ApiError } from '../errors';
import type { Kind, Resource, Resources } from '../resources';
import type { Scope, SpaceScope } from '../service';
import { latestFirst, oldestFirst, withIds } from '../store/conditions';
import { isContentKind, type Query, type Records } from '../store/records';
import { openCursor, pageAt } from './cursors';
import { parseQuery, type Dialect } from './query-string';
import { Page, type Call, type Handler } from './route';

export function wholeNumber(query: URLSearchParams, name: string, max: number): number | undefined {
  const sent = query.get(name);
  if (sent === null) return undefined;
  if (/^\d+$/.test(sent) && Number(sent) <= max) return Number(sent);
  throw new ApiError('InvalidQuery', `${name} must be a whole number from 0 to ${max}.`);
}

/** A page of a list that is already in memory, for the routes that page by a cursor. */
export function cursorPage(all: readonly Resource[], { query, request }: Call): Page {
  const { defaultPageSize, maxPageSize } = contentLimits;
  const start = wholeNumber(query, 'pageNext', 2 ** 31) ?? wholeNumber(query, 'skip', 2 ** 31) ?? 0;
  const limit = wholeNumber(query, 'limit', maxPageSize) ?? defaultPageSize;
  const next = new URLSearchParams(query);
  next.delete('access_token');
  next.set('pageNext', String(start + limit));
  const pages =
    start + limit < all.length ? { next: `${new URL(request.url).pathname}?${next}` } : {};
  return new Page(all.slice(start, start + limit), {
    total: all.length,
    skip: start,
    limit,
    pages,
  });
}

function recordsOf(scope: Scope | SpaceScope): Records {
  return 'records' in scope ? scope.records : scope.space;
}

export function getOne(kind: Kind): Handler<Scope | SpaceScope> {
  return (scope, { id }) => recordsOf(scope).get(kind, id);
}

export function getMany(kind: Kind, fixed?: Query): Handler<Scope | SpaceScope> {
  return (scope, { query, request }) =>
    listPage(scope, kind, query, { ...fixed, path: new URL(request.url).pathname });
}

/** One page of a list, by the request's query string, within what `fixed` allows. */
export async function listPage(
  scope: Scope | SpaceScope,
  kind: Kind,
  parameters: URLSearchParams,
  fixed: Query & { path?: string } = {},
): Promise<Page> {
  const { items, counts } = await readList(scope, kind, parameters, fixed);
  return new Page(items, counts);
}

/** The same, for the Management API or, with its dialect, for a delivery API. */
export async function readList<K extends Kind>(
  scope: Scope | SpaceScope,
  kind: K,
  sent: URLSearchParams,
  { dialect, path = '', ...fixed }: Query & { dialect?: Dialect; path?: string },
): Promise<{ items: Resources[K][]; counts: Page['counts'] }> {
  const { defaultPageSize, maxPageSize } = contentLimits;
  const { parameters, position } = openCursor(sent);
  const skip = wholeNumber(parameters, 'skip', 2 ** 31) ?? 0;
  const limit = wholeNumber(parameters, 'limit', maxPageSize) ?? defaultPageSize;
  const records = recordsOf(scope);
  const asked = parseQuery(parameters, kind, 'model' in scope ? scope.model : undefined, dialect);
  const query: Query = {
    stage: fixed.stage,
    where: { all: fixed.where ? [fixed.where, asked.where] : [asked.where] },
    order: asked.order ?? fixed.order ?? (isContentKind(kind) ? latestFirst : oldestFirst),
  };
  if (position) return pageAt(records, kind, { ...query, limit }, { position, parameters, path });
  if (parameters.has('query')) {
    // A search reads every text, so it is done once for both the page and the total.
    const ids = await records.ids(kind, query);
    const items = await records.list(kind, {
      ...query,
      where: withIds(ids.slice(skip, skip + limit)),
    });
    return { items, counts: { total: ids.length, skip, limit } };
  }
  const items = await records.list(kind, { ...query, skip, limit });
  const isLastPage = items.length > 0 && items.length < limit;
  const total = isLastPage ? skip + items.length : await records.count(kind, query);
  return { items, counts: { total, skip, limit } };
}
