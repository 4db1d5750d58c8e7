import {
  ApolloClient,
  CombinedGraphQLErrors,
  HttpLink,
  InMemoryCache,
  ServerError,
} from '@apollo/client';
import { addTypenameToDocument, print } from '@apollo/client/utilities';
import { stripIgnoredCharacters, type ASTNode, type DocumentNode } from 'graphql';
import { z } from 'zod';
import { contentLimits } from '../../shared/content-limits';
import { fetchPatiently } from '../../shared/retrying';
import type { Connection } from '../connection';
import { ModelGap } from './model-gap';

/** Covers a request's JSON frame and its variables other than the ids. */
const requestFrameBytes = 320;

const deadLinkError = z.object({
  contentful: z.object({
    code: z.enum(['UNRESOLVABLE_LINK', 'UNEXPECTED_LINKED_CONTENT_TYPE']),
    details: z
      .object({ linkType: z.string(), linkId: z.string(), linkingEntryId: z.string() })
      .partial()
      .default({}),
  }),
});

export type DeadLink = z.infer<typeof deadLinkError>['contentful']['details'];

export interface Reply {
  data: unknown;
  /** Links whose target is missing or a draft. The rest of the data is sound. */
  deadLinks: DeadLink[];
  /** The CMS failed, and this is its last good reply to the same query. */
  isStale?: boolean;
  /** The ids asked for that a stale reply knows nothing of. */
  unknownIds?: string[];
}

/** The reply would pass the CMS's cap on size, so less must be asked for at a time. */
export class TooBigError extends Error {}

/** Walking a query costs more than sending it, and a site has few. */
function oncePerDocument<Node extends ASTNode, Result>(
  compute: (document: Node) => Result,
): (document: Node) => Result {
  const known = new WeakMap<Node, Result>();
  return (document) => {
    const result = known.get(document) ?? compute(document);
    known.set(document, result);
    return result;
  };
}

const minified = oncePerDocument((document) => stripIgnoredCharacters(print(document)));
const asSent = oncePerDocument((document: DocumentNode) =>
  minified(addTypenameToDocument(document)),
);

/** How many bytes of ids fit one request beside this query. */
export function roomForIds(document: DocumentNode): number {
  return (
    contentLimits.graphqlRequestBytes - requestFrameBytes - Buffer.byteLength(asSent(document))
  );
}

/** Queries the GraphQL API. */
export class ContentClient {
  private readonly apollo: ApolloClient;

  constructor(
    { graphqlOrigin, spaceId, environment }: Connection,
    token: string,
    /** Reads drafts, which needs the preview token. */
    protected readonly preview = false,
  ) {
    const uri = `${graphqlOrigin}/content/v1/spaces/${spaceId}/environments/${environment}`;
    const http = new HttpLink({
      uri,
      headers: { authorization: `Bearer ${token}` },
      print: minified,
      fetch: (_uri, { method, headers, body } = {}) =>
        fetchPatiently(uri, {
          method,
          headers: Object.fromEntries(new Headers(headers)),
          body,
          isRepeatable: true,
        }),
    });
    this.apollo = new ApolloClient({
      link: http,
      cache: new InMemoryCache(),
      // A render that starts after a publish must not join a query that started before it.
      queryDeduplication: false,
      enhancedClientAwareness: { transport: false },
    });
  }

  async query(query: DocumentNode, variables: Record<string, unknown> = {}): Promise<Reply> {
    const { data, error } = await this.apollo.query({
      query,
      variables: { ...variables, preview: this.preview },
      fetchPolicy: 'no-cache',
      errorPolicy: 'all',
    });
    if (ServerError.is(error) && /RESPONSE_TOO_BIG|response size too big/i.test(error.bodyText)) {
      throw new TooBigError('The reply is larger than the CMS allows.');
    }
    const gap = ServerError.is(error) && ModelGap.inRefusal(error.bodyText, asSent(query));
    if (gap) throw gap;
    if (!error && !data) throw new Error('The CMS answered with no data.');
    if (!error) return { data, deadLinks: [] };
    const extensions =
      CombinedGraphQLErrors.is(error) && error.errors.map((each) => each.extensions);
    const deadLinks = z.array(deadLinkError).safeParse(extensions);
    if (!data || !deadLinks.success) throw new Error(`The CMS answered: ${error.message}`);
    return { data, deadLinks: deadLinks.data.map(({ contentful }) => contentful.details) };
  }
}
