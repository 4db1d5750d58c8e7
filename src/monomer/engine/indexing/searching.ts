// Reading the site's indexes, by their names with no prefix.
import type { SearchForHits, SearchResponse } from 'algoliasearch';
import { inChunks } from '../../shared/chunks';
import { messageOf } from '../../shared/user-error';
import { indexPrefix } from '../connection';
import { cacheTags, type Dependencies } from '../content/cache-tags';
import { log } from '../log';
import type { SearchClient } from '../search-client';

const idsPerRequest = 1000;

/** As much of a loader's context as ties its page to an index. */
export interface PageContext {
  content: { dependencies: Dependencies };
}

/** Loaded on use, since the front server reads the declarations and never searches. */
async function client(): Promise<SearchClient> {
  return (await import('../search-client')).siteSearchClient('ALGOLIA_SEARCH_KEY');
}

/** Several searches in one request, of any indexes or replicas. Nothing is highlighted unasked. */
export async function searchIndexes<Hit>(
  requests: readonly SearchForHits[],
): Promise<SearchResponse<Hit>[]> {
  const plain = requests.map((request) => ({
    attributesToHighlight: [],
    ...request,
    indexName: indexPrefix() + request.indexName,
  }));
  return (await (await client()).searchForHits<Hit>({ requests: plain })).results;
}

/** The records of those ids that the index has, in the order given. */
export async function recordsByIds<Found>(
  index: string,
  ids: readonly string[],
  attributesToRetrieve?: string[],
): Promise<Found[]> {
  const indexName = indexPrefix() + index;
  const found: (Found | null)[] = [];
  for (const chunk of inChunks(ids, idsPerRequest)) {
    const requests = chunk.map((objectID) => ({ indexName, objectID, attributesToRetrieve }));
    found.push(...(await (await client()).getObjects<Found | null>({ requests })).results);
  }
  return found.filter((record) => record !== null);
}

/**
 * Reads an index for a cached page, which is refreshed when that index changes. If search is down
 * the result is nothing, and the page is kept only for a moment.
 */
export async function fromIndex<Result>(
  index: string,
  { content: { dependencies } }: PageContext,
  read: () => Promise<Result>,
): Promise<Result | undefined> {
  dependencies.add(cacheTags.searchIndex(index));
  try {
    return await read();
  } catch (error) {
    log.error({ index, cause: messageOf(error) }, 'A search index could not be read');
    dependencies.isDegraded = true;
    return undefined;
  }
}
