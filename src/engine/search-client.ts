import { algoliasearch, type Algoliasearch } from 'algoliasearch';
import { requireVariable, searchOrigin, type Connection } from './connection';
import { processState } from './process-state';

export type SearchClient = Algoliasearch;

export interface SearchAccess {
  /** Nothing for hosted Algolia, whose hosts the client knows. */
  origin: string | undefined;
  appId: string;
  key: string;
}

const patienceMilliseconds = { ALGOLIA_SEARCH_KEY: 8000, ALGOLIA_ADMIN_KEY: 120_000 };

export function searchClient(
  { origin, appId, key }: SearchAccess,
  patience: number = patienceMilliseconds.ALGOLIA_ADMIN_KEY,
): SearchClient {
  if (!origin) return algoliasearch(appId, key);
  // The client's "connect" lasts until the reply begins, and here a write is done before its reply.
  const timeouts = { connect: patience, read: patience, write: patience };
  const host = { url: new URL(origin).host, protocol: 'http', accept: 'readWrite' } as const;
  return algoliasearch(appId, key, { timeouts, hosts: [host] });
}

/** The process's client for one of the keys. Neither key ever reaches a browser. */
export function siteSearchClient(key: 'ALGOLIA_SEARCH_KEY' | 'ALGOLIA_ADMIN_KEY'): SearchClient {
  return processState(key, () =>
    searchClient(
      {
        origin: searchOrigin(),
        appId: requireVariable('ALGOLIA_APP_ID'),
        key: requireVariable(key),
      },
      patienceMilliseconds[key],
    ),
  );
}

/** What `monomer start`, `import` and `reindex` give the project's indexer. */
export interface IndexingJob {
  search: SearchClient;
  connection: Connection;
  deliveryToken: string;
  report: (line: string) => void;
}

export interface Indexer {
  /** False if the indexes are missing, or may lack a change. */
  isCurrent(job: IndexingJob): Promise<boolean>;
  rebuild(job: IndexingJob): Promise<void>;
}

/** The topic by which a rebuild tells the running site to refresh its listings. */
export const rebuiltTopic = 'Monomer.Search.rebuilt';
