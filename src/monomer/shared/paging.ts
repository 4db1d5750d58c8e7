export interface Paging {
  skip: number;
  limit: number;
}

export interface ListPage<Item> {
  items: readonly Item[];
  /** Without it, the list ends with its first short page. */
  total?: number;
}

export interface PagingOptions<Item> {
  limit: number;
  /** After a failure that this accepts, half as much is asked for. */
  isTooBig?: (error: unknown) => boolean;
  /** With it, a list that changes while it is read loses no item, and repeats none. */
  keyOf?: (item: Item) => unknown;
}

/** Reads a paged list to its end. */
export async function readPages<Item>(
  read: (paging: Paging) => Promise<ListPage<Item>>,
  { limit, isTooBig, keyOf }: PagingOptions<Item>,
): Promise<Item[]> {
  const found = new Map<unknown, Item>();
  for (let skip = 0, formerTotal = 0; ;) {
    let page: ListPage<Item>;
    try {
      page = await read({ skip, limit });
    } catch (error) {
      if (limit === 1 || !isTooBig?.(error)) throw error;
      limit = Math.ceil(limit / 2);
      continue;
    }
    const { items, total } = page;
    for (const item of items) found.set(keyOf ? keyOf(item) : found.size, item);

    // An item that is deleted meanwhile pulls another onto a page that has been read.
    const lost = keyOf && skip > 0 ? formerTotal - (total ?? 0) : 0;
    formerTotal = total ?? 0;
    if (lost > 0) {
      skip = Math.max(0, skip - lost);
      continue;
    }
    skip += items.length;
    const isOver = total === undefined ? items.length < limit : skip >= total || items.length === 0;
    if (isOver) return [...found.values()];
  }
}
