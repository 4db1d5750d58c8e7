import { contentLimits } from '../../../shared/content-limits';
import { QueryError } from './errors';

export interface Paging {
  skip: number;
  limit: number;
}

/** `total` and `items` are functions, so that each is read only if the query selects it. */
export interface Collection extends Paging {
  total: () => number | Promise<number>;
  items: () => readonly unknown[] | Promise<readonly unknown[]>;
}

export function pageOf(sent: { skip?: unknown; limit?: unknown }): Paging {
  const { defaultPageSize, maxPageSize } = contentLimits;
  const skip = Number(sent.skip ?? 0);
  const limit = Number(sent.limit ?? 0) || defaultPageSize;
  if (skip < 0) throw new QueryError('INVALID_ARGUMENT', `skip is ${skip}, and must be 0 or more.`);
  if (limit < 0 || limit > maxPageSize) {
    throw new QueryError('INVALID_ARGUMENT', `limit is ${limit}, and must be 0 to ${maxPageSize}.`);
  }
  return { skip, limit };
}

/** A page of a list that is at hand. */
export function collectionOf<Item>(
  list: readonly Item[],
  sent: Partial<Record<keyof Paging, unknown>>,
  resolve: (item: Item) => unknown,
): Collection {
  const { skip, limit } = pageOf(sent);
  const items = (): unknown[] => list.slice(skip, skip + limit).map(resolve);
  return { skip, limit, total: () => list.length, items };
}
