import type { Studio } from '../context';
import { readAll, type RequestOptions } from '../data/api';
import {
  collectionOf,
  entryRef,
  statusOf,
  type Entity,
  type Kind,
  type Page,
} from '../data/entities';
import { readByIds } from '../store/by-ids';
import { changedAmong, changedOfTypes } from './changed-within';
import { listQuery, ofTypes, pageSize, type Filters } from './list-query';

export interface Listed extends Page<Entity> {
  /** The ids of published entries that have a changed block or picture. */
  changedWithin: ReadonlySet<string>;
}

const keptMilliseconds = 10_000;
const lastRead = new WeakMap<Studio, { key: string; until: number; ids: Set<string> }>();

/** Typing a search or turning a page does not read the whole site's links again. */
async function changedLately(studio: Studio, typeIds: readonly string[]): Promise<Set<string>> {
  const key = [studio.store.revision, ...typeIds].join();
  const last = lastRead.get(studio);
  if (last?.key === key && Date.now() < last.until) return last.ids;
  const ids = await changedOfTypes(studio, typeIds);
  lastRead.set(studio, { key, until: Date.now() + keptMilliseconds, ids });
  return ids;
}

/** The CMS cannot filter by what an entry links to, so this pages through a list of ids. */
async function byWholeStatus(
  { api }: Studio,
  query: RequestOptions['query'],
  { status, page }: Filters,
  changedWithin: ReadonlySet<string>,
): Promise<Listed> {
  const published = { ...query, changed: undefined, select: 'sys', order: '-sys.updatedAt,sys.id' };
  const ids = (await readAll<Entity>(api, '/entries', published, 1000))
    .filter((entry) => status === (changedWithin.has(entry.sys.id) ? 'changed' : statusOf(entry)))
    .map(({ sys }) => sys.id);
  const shown = ids.slice((page - 1) * pageSize, page * pageSize);
  const found = await readByIds(api, shown.map(entryRef));
  const items = shown.flatMap((id) => found.find(({ sys }) => sys.id === id) ?? []);
  return { items, total: ids.length, changedWithin };
}

/** One page of a list. Without `typeIds`, it has entries of every type. */
export async function readList(
  studio: Studio,
  kind: Kind,
  filters: Filters,
  typeIds?: readonly string[],
): Promise<Listed> {
  const { api, space } = studio;
  const query = listQuery(filters, kind === 'Entry' ? ofTypes(typeIds) : {});
  const read = (): Promise<Page<Entity>> => api(collectionOf(kind), { query });
  if (kind === 'Entry' && (filters.status === 'changed' || filters.status === 'published')) {
    const types = typeIds ?? space.contentTypes.map(({ sys }) => sys.id);
    const changedWithin = await changedLately(studio, types);
    return changedWithin.size > 0
      ? byWholeStatus(studio, query, filters, changedWithin)
      : { ...(await read()), changedWithin };
  }
  const page = await read();
  return { ...page, changedWithin: await changedAmong(studio, page.items) };
}
