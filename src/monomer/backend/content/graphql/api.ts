import { execute, type ExecutionResult } from 'graphql';
import { Hono, type Context } from 'hono';
import { contentLimits } from '../../../shared/content-limits';
import { publicationHeader } from '../../../shared/publications';
import { currentRequestId, requestIdFrom } from '../../../shared/request-id';
import type { Incoming } from '../../http/incoming';
import { isSameToken, presentedToken, type Tokens } from '../../http/tokens';
import { ApiError } from '../errors';
import type { ContentService, Scope } from '../service';
import { masterId } from '../store/environments';
import { queryCost } from './cost';
import { describeError, QueryError } from './errors';
import { OneMoment } from './one-moment';
import { Reader } from './reader';
import { readRequest } from './request';
import { schemaOf } from './schema';
import { timelineOf } from './timeline';

type Result = Pick<ExecutionResult, 'data'> & { errors?: readonly unknown[] };

const spacePath = '/content/v1/spaces/:space';

export function graphqlApi(service: ContentService, tokens: Tokens): Hono {
  const paths = [spacePath, `${spacePath}/environments/:environment`];
  const moments = new OneMoment();
  return new Hono().on(['GET', 'POST'], paths, async ({ req }: Context) => {
    const requestId = requestIdFrom(currentRequestId());
    const headers = new Headers({
      'content-type': 'application/json; charset=utf-8',
      'x-contentful-request-id': requestId,
    });
    const result = await answer(service, moments, tokens, req, headers).catch((error: unknown) => ({
      errors: [error],
    }));
    return respond(result, requestId, headers);
  });
}

function mayPreview(request: Incoming, tokens: Tokens): boolean {
  const token = presentedToken(request);
  if (!token) throw new QueryError('ACCESS_TOKEN_MISSING', 'Send a token, as "Bearer <token>".');
  if (isSameToken(token, tokens.preview)) return true;
  if (isSameToken(token, tokens.delivery)) return false;
  throw new QueryError(
    'ACCESS_TOKEN_INVALID',
    'This is neither the delivery nor the preview token.',
  );
}

async function scopeOf(service: ContentService, request: Incoming): Promise<Scope> {
  const space = request.param('space');
  if (space !== service.spaceId)
    throw new QueryError('UNKNOWN_SPACE', `There is no space "${space}".`);
  try {
    return await service.enter(service.read(), request.param('environment') ?? masterId);
  } catch (error) {
    throw error instanceof ApiError ? new QueryError('UNKNOWN_ENVIRONMENT', error.message) : error;
  }
}

async function answer(
  service: ContentService,
  moments: OneMoment,
  tokens: Tokens,
  request: Incoming,
  headers: Headers,
): Promise<Result> {
  const isPreviewToken = mayPreview(request, tokens);
  const { query, variables, operationName } = await readRequest(request);
  const scope = await scopeOf(service, request);
  const compiled = schemaOf(scope.model);
  const { document, errors } = compiled.documents.memo(query);
  if (!document) return { errors };

  const cost = queryCost(compiled, { document, variables, operationName });
  headers.set('x-contentful-graphql-query-cost', String(cost));
  const maximumCost = contentLimits.graphqlCost;
  if (cost > maximumCost) {
    const message =
      `Query cannot be executed. The maximum allowed complexity for a query is ${maximumCost} ` +
      `but it was ${cost}. Set lower limits for its collections.`;
    throw new QueryError('TOO_COMPLEX_QUERY', message, { cost, maximumCost });
  }

  const asked = { document, variables, operationName, mayPreview: isPreviewToken };
  const { result, mark } = await moments.read(scope.records, async () => {
    const future = await timelineOf(scope, compiled.schema, asked);
    const reader = new Reader(future ?? scope, new URL(request.url), {
      mayPreview: isPreviewToken,
      isTimeline: future !== undefined,
      hidesLocales: request.header('x-contentful-locale-based-publishing') === 'true',
    });
    return execute({
      schema: compiled.schema,
      document,
      operationName,
      variableValues: variables,
      rootValue: { locale: scope.model.defaultLocale, preview: false },
      contextValue: reader,
    });
  });
  if (mark) headers.set(publicationHeader, mark);
  return result;
}

function respond({ data, errors = [] }: Result, requestId: string, headers: Headers): Response {
  const described = errors.map((error) => describeError(error, requestId));
  const refusals = described.filter(({ status }) => status !== 200).slice(0, 100);
  const [refusal] = refusals;
  if (refusal) {
    const body = JSON.stringify({ errors: refusals.map(({ item }) => item) });
    return new Response(body, { status: refusal.status, headers });
  }

  const partial = described.length > 0 ? described.map(({ item }) => item) : undefined;
  const maximumSize = contentLimits.graphqlResponseBytes;
  const body = jsonWithin(maximumSize, { data, errors: partial });
  if (body) return new Response(body, { headers });
  const message = `A response may have ${maximumSize} bytes. Ask for less at a time.`;
  const tooBig = new QueryError('RESPONSE_TOO_BIG', message, { maximumSize });
  return respond({ errors: [tooBig] }, requestId, headers);
}

/** Stops at the limit, since aliases can repeat one large value until it fills the memory. */
function jsonWithin(limit: number, body: unknown): string | undefined {
  let least = 0;
  const text = JSON.stringify(body, (_key, value: unknown) => {
    least += typeof value === 'string' ? value.length : 1;
    return least > limit ? undefined : value;
  });
  return least > limit || Buffer.byteLength(text) > limit ? undefined : text;
}
