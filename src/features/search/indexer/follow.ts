import type { ContentSource } from '../../../engine/content/source';
import type { RouteStore } from '../../../engine/routing/route-store';
import type { SearchClient } from '../../../engine/search-client';
import type { IndexName } from '../indexes';
import { assets } from './assets';
import { Cms } from './cms';
import { documents } from './documents';
import { medias } from './medias';
import { pages } from './pages';
import { products } from './products';
import { Context, type IndexRecord, type Source } from './source';

export const sources: readonly Source[] = [products, documents, medias, pages, assets];

/** The content type of each changed entry by its id, and "asset" for an asset. */
export type Changes = Map<string, string>;

export interface Indexing extends Pick<ContentSource, 'connection' | 'client'> {
  search: SearchClient;
  routes: RouteStore;
}

const idsPerFilter = 500;
const writesPerBatch = 1000;

export function inChunks<Item>(items: readonly Item[], size: number): Item[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, index) => items.slice(index * size, (index + 1) * size));
}

export async function openContext({ connection, client, routes }: Indexing): Promise<Context> {
  const { table, isStale } = await routes.current();
  if (isStale) throw new Error('The CMS cannot be reached.');
  return new Context(new Cms(connection, client), table);
}

/** Each of a source's indexes, with the records that belong in it. */
export function spread(source: Source, records: IndexRecord[]): [IndexName, IndexRecord[]][] {
  const { index, subset } = source;
  const all: [IndexName, IndexRecord[]] = [index, records];
  return subset ? [all, [subset.index, records.filter(subset.holds)]] : [all];
}

/** The index is asked, since the CMS cannot tell what links to an entry that is gone. */
async function dependants(search: SearchClient, source: Source, ids: string[]): Promise<string[]> {
  const found: string[] = [];
  for (const chunk of inChunks(ids, idsPerFilter)) {
    await search.browseObjects({
      indexName: source.index,
      browseParams: {
        facetFilters: [chunk.map((id) => `links:${id.replace(/^-/, '\\-')}`)],
        attributesToRetrieve: ['objectID'],
      },
      aggregator: ({ hits }) => found.push(...hits.map(({ objectID }) => objectID)),
    });
  }
  return found;
}

async function rewrite(
  source: Source,
  ids: readonly string[],
  search: SearchClient,
  context: Context,
): Promise<void> {
  for (const chunk of inChunks(ids, writesPerBatch)) {
    for (const [indexName, records] of spread(source, await source.records(chunk, context))) {
      const byId = new Map(records.map((record) => [record.objectID, record]));
      const requests = chunk.map((objectID) => ({
        action: byId.has(objectID) ? ('updateObject' as const) : ('deleteObject' as const),
        body: byId.get(objectID) ?? { objectID },
      }));
      const { taskID } = await search.batch({ indexName, batchWriteParams: { requests } });
      await search.waitForTask({ indexName, taskID });
    }
  }
}

/** Makes again every record that the changes touch, and gives the indexes that were written. */
export async function follow(changes: Changes, indexing: Indexing): Promise<IndexName[]> {
  const changed = [...changes.keys()];
  const written: IndexName[] = [];
  let context: Context | undefined;
  for (const source of sources) {
    const own = changed.filter((id) => source.types.includes(changes.get(id) ?? ''));
    const ids = new Set([...own, ...(await dependants(indexing.search, source, changed))]);
    if (ids.size === 0) continue;
    context ??= await openContext(indexing);
    await rewrite(source, [...ids], indexing.search, context);
    written.push(source.index);
  }
  return written;
}
