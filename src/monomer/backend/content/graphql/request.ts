import { z } from 'zod';
import { readText, TooLargeError } from '../../../shared/body';
import { contentLimits } from '../../../shared/content-limits';
import { messageOf } from '../../../shared/user-error';
import { isDeeperThan } from '../../../shared/values/json';
import type { Incoming } from '../../http/incoming';
import { serviceLimits } from '../limits';
import { QueryError } from './errors';

const requestSchema = z.object({
  query: z.string().nullish(),
  variables: z.preprocess(
    (sent): unknown => (typeof sent === 'string' ? JSON.parse(sent || 'null') : sent),
    z.record(z.string(), z.unknown()).nullish(),
  ),
  operationName: z.string().nullish(),
});

export type GraphqlRequest = z.infer<typeof requestSchema> & { query: string };

const limit = contentLimits.graphqlRequestBytes;

async function sentBy(request: Incoming): Promise<unknown> {
  if (request.method === 'POST') {
    const text = await readText(request.raw, limit);
    const type = request.header('content-type') ?? '';
    if (/^application\/graphql\b(?!-)/.test(type)) return { query: text };
    const body: unknown = JSON.parse(text || '{}');
    return body;
  }
  const { query = '', variables = '', operationName } = request.query();
  const size = Buffer.byteLength(query + variables);
  if (size > limit) throw new TooLargeError(size, limit);
  return { query, variables, operationName };
}

function refusalOf(error: unknown): QueryError {
  if (error instanceof TooLargeError) {
    const message =
      `Query cannot be executed. The maximum allowed size for a query is ${limit} bytes ` +
      `but it was ${error.size} bytes.`;
    const details = { querySizeInBytes: error.size, maximumQuerySizeInBytes: limit };
    return new QueryError('QUERY_TOO_BIG', message, details);
  }
  const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
  return new QueryError('INVALID_REQUEST', `Send JSON with a query and its variables. ${cause}`);
}

export async function readRequest(request: Incoming): Promise<GraphqlRequest> {
  const { query, ...rest } = await sentBy(request)
    .then((sent) => requestSchema.parse(sent))
    .catch((error: unknown) => Promise.reject(refusalOf(error)));
  if (!query?.trim()) throw new QueryError('MISSING_QUERY', 'The request has no query.');
  if (isDeeperThan(serviceLimits.jsonDepth, rest.variables)) {
    throw new QueryError(
      'INVALID_REQUEST',
      `Variables may be nested ${serviceLimits.jsonDepth} deep.`,
    );
  }
  return { query, ...rest };
}
