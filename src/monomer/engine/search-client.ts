import { algoliasearch, type Algoliasearch } from 'algoliasearch';
import { fetchPatiently, visitorPatience, type Patience } from '../shared/retrying';
import { messageOf } from '../shared/user-error';
import { requireVariable, searchOrigin } from './connection';
import { processState } from './process-state';

export type SearchClient = Algoliasearch;

export interface SearchAccess {
  /** Nothing for hosted Algolia, whose hosts the client knows. */
  origin: string | undefined;
  appId: string;
  key: string;
}

type Requester = SearchClient['transporter']['requester'];

const patienceByKey = {
  ALGOLIA_SEARCH_KEY: visitorPatience,
  // Here a write is done before its reply.
  ALGOLIA_ADMIN_KEY: {
    ...visitorPatience,
    tryMilliseconds: 120_000,
    totalMilliseconds: 30_000,
    failures: 6,
  },
};

/** The client tries each host once, and the embedded service has only one. */
function patientRequester(patience: Patience): Requester {
  return {
    async send({ url, method, headers, data }) {
      // Sent again, a move would find its source gone.
      const isRepeatable = !(url.includes('/operation') && String(data).includes('"move"'));
      const body = data === undefined ? undefined : String(data);
      try {
        const reply = await fetchPatiently(url, { method, headers, body, isRepeatable, patience });
        return { status: reply.status, content: await reply.text(), isTimedOut: false };
      } catch (error) {
        return { status: 0, content: messageOf(error), isTimedOut: false };
      }
    },
  };
}

export function searchClient(
  { origin, appId, key }: SearchAccess,
  patience: Patience = patienceByKey.ALGOLIA_ADMIN_KEY,
): SearchClient {
  if (!origin) return algoliasearch(appId, key);
  const host = { url: new URL(origin).host, protocol: 'http', accept: 'readWrite' } as const;
  const requester = patientRequester(patience);
  return algoliasearch(appId, key, { hosts: [host], requester, maxRateLimitRetries: 0 });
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
      patienceByKey[key],
    ),
  );
}
