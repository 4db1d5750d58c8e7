import { readPages, type Paging } from '../../shared/paging';
import { ApiError, type Api, type RequestOptions } from './api';
import type { Page } from './entities';

/** Hears how many of a list's items have come, and how many it has. */
export type OnProgress = (path: string, read: number, total: number) => void;

const pageSize = 1000;

/** A hosted space caps the size of a reply. */
function isTooBig(error: unknown): boolean {
  return error instanceof ApiError && /response size too big/i.test(error.message);
}

/** Every entry or asset of a list, also while others add and delete some. */
export function readWhole<Item extends { sys: { id: string } }>(
  api: Api,
  path: string,
  onProgress?: OnProgress,
  query?: RequestOptions['query'],
): Promise<Item[]> {
  const read = async (paging: Paging): Promise<Page<Item>> => {
    const page = await api<Page<Item>>(path, { query: { ...query, order: 'sys.id', ...paging } });
    onProgress?.(path, paging.skip + page.items.length, page.total);
    return page;
  };
  return readPages(read, { limit: pageSize, isTooBig, keyOf: ({ sys }) => sys.id });
}
