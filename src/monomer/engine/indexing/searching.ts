// Reading the site's indexes, by their names with no prefix.
import type { SearchForHits, SearchResponse } from 'algoliasearch';
import { inChunks } from '../../shared/chunks';
import { messageOf } from '../../shared/user-error';
import { indexPrefix, searchOrigin } from '../connection';
import { cacheTags, type Dependencies } from '../content/cache-tags';
import { publicationGate } from '../content/publication-gate';
import { log } from '../log';
import { previewed, type Overlay } from '../preview/previewed';
import type { SearchClient } from '../search-client';

const idsPerRequest = 1000;

/** As much of a loader's context as ties its page to an index. */
export interface PageContext {
  content: { dependencies: Dependencies };
}

/** Asks these indexes once they have what pages show, or as they would be in a preview's state. */
async function ask<Answer>(
  names: readonly string[],
  send: (client: SearchClient, options?: { data: { overlay: Overlay } }) => Promise<Answer>,
): Promise<Answer> {
  // Loaded on use, since the front server reads the declarations and never searches.
  const { siteSearchClient } = await import('../search-client');
  // Hosted Algolia takes no overlay.
  const overlay = searchOrigin() && (await (await previewed())?.overlay(names));
  return publicationGate.whole(async () => {
    await publicationGate.untilIndexed();
    return overlay
      ? send(siteSearchClient('ALGOLIA_ADMIN_KEY'), { data: { overlay } })
      : send(siteSearchClient('ALGOLIA_SEARCH_KEY'));
  });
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
  const names = requests.map(({ indexName }) => indexName);
  const reply = await ask(names, (client, options) =>
    client.searchForHits<Hit>({ requests: plain }, options),
  );
  return reply.results;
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
    const reply = await ask([index], (client, options) =>
      client.getObjects<Found | null>({ requests }, options),
    );
    found.push(...reply.results);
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
