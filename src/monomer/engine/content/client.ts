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
import type { SiteState } from '../../shared/preview-links';
import { fetchPatiently } from '../../shared/retrying';
import type { Connection } from '../connection';
import { ModelGap } from './model-gap';
import type { PublicationGate } from './publication-gate';

/** Covers a request's JSON frame, its variables other than the ids, and a preview's timeline. */
const requestFrameBytes = 480;

/** With it, an entry is missing from the locales of it that are not published. */
const outOnlyHeaders = { 'x-contentful-locale-based-publishing': 'true' };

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

/** A query's variables hold no braces here, so its first one opens the selection. */
function onTimeline(query: string, { release, at }: SiteState): string {
  const where = Object.entries({ release_lte: release, timestamp_lte: at }).flatMap(
    ([name, value]) => (value ? `${name}:${JSON.stringify(value)}` : []),
  );
  return query.replace(
    /(?<=^|\})query [^{]*/,
    (head) => `${head}@timeline(where:{${where.join()}})`,
  );
}

interface ClientOptions {
  /** Reads the site as it will be, in place of the drafts. */
  timeline?: SiteState;
  gate?: PublicationGate;
}

/** Queries the GraphQL API. */
export class ContentClient {
  private readonly apollo: ApolloClient;

  constructor(
    { graphqlOrigin, spaceId, environment }: Connection,
    token: string,
    /** Reads drafts, which needs the preview token. */
    protected readonly preview = false,
    { timeline, gate }: ClientOptions = {},
  ) {
    const uri = `${graphqlOrigin}/content/v1/spaces/${spaceId}/environments/${environment}`;
    const http = new HttpLink({
      uri,
      headers: { authorization: `Bearer ${token}` },
      print: (query) => (timeline ? onTimeline(minified(query), timeline) : minified(query)),
      fetch: (_uri, { method, headers, body } = {}) => {
        const send = (): Promise<Response> =>
          fetchPatiently(uri, {
            method,
            headers: Object.fromEntries(new Headers(headers)),
            body,
            isRepeatable: true,
          });
        return gate ? gate.pass(send) : send();
      },
    });
    this.apollo = new ApolloClient({
      link: http,
      cache: new InMemoryCache(),
      // A render that starts after a publish must not join a query that started before it.
      queryDeduplication: false,
      enhancedClientAwareness: { transport: false },
    });
  }

  /**
   * A query in a `locale` gets only the entries that are out in it, and any other gets those that
   * are out in some. `outOnly` among the variables overrules that.
   */
  async query(query: DocumentNode, given: Record<string, unknown> = {}): Promise<Reply> {
    const { outOnly = given.locale !== undefined, ...variables } = given;
    const { data, error } = await this.apollo.query({
      query,
      variables: { ...variables, preview: this.preview },
      context: { headers: outOnly ? outOnlyHeaders : {} },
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
