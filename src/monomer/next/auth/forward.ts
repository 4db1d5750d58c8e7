// The browser's way to the account API. The token stays on this side.
import { accountApiUrl } from '../../engine/connection';
import { log } from '../../engine/log';
import { readBody, Refusal } from '../../engine/refusals';
import { identityOperations } from '../../shared/accounts/identity-operations';
import { accountLimits } from '../../shared/accounts/limits';
import type { Operation, Operations } from '../../shared/accounts/operation';
import { routeOperations } from '../../shared/accounts/router';
import { fetchPatiently, visitorPatience } from '../../shared/retrying';
import { uploadPolicy } from '../security-headers';
import { bearing } from './account-client';
import { isCrossSite } from './guard';
import { accountReader } from './reader';
import { clientHeaders, sessionToken } from './session';

const prefix = '/api/account';
/** Under the browser's 15 seconds, so that it hears why. A download may then take its time. */
const patience = { ...visitorPatience, tryMilliseconds: 12_000, totalMilliseconds: 2000 };
const sentHeaders = ['content-type', 'idempotency-key', 'range', 'x-expected-user'];
const returnedHeaders = [
  'accept-ranges',
  'content-disposition',
  'content-language',
  'content-range',
  'content-type',
  'retry-after',
];
const ownHeaders = { 'cache-control': 'no-store', 'content-security-policy': uploadPolicy(null) };

function only(names: string[], headers: Headers): Record<string, string> {
  return Object.fromEntries([...headers].filter(([name]) => names.includes(name)));
}

function errorResponse(error: unknown): Response {
  const isRefusal = error instanceof Refusal;
  if (!isRefusal) log.error({ err: error }, 'The account service did not answer');
  const errorMessage = isRefusal ? error.message : 'The account service does not answer.';
  return Response.json(
    { errorMessage, errors: {} },
    { status: isRefusal ? error.status : 503, headers: ownHeaders },
  );
}

function relay(upstream: Response, isPublic: boolean): Response {
  const headers = new Headers(only(returnedHeaders, upstream.headers));
  headers.set('cache-control', (isPublic && upstream.headers.get('cache-control')) || 'no-store');
  headers.set('content-security-policy', uploadPolicy(headers.get('content-type')));
  return new Response(upstream.body, { status: upstream.status, headers });
}

async function forward(request: Request, operation?: Operation): Promise<Response> {
  const { method } = request;
  const { pathname, search } = new URL(request.url);
  const path = pathname.slice(prefix.length);
  if (!operation || operation.serverOnly) {
    throw new Refusal(404, 'NotFound', 'There is no such operation.');
  }
  if (method !== 'GET' && isCrossSite(request)) {
    throw new Refusal(403, 'AccessDenied', 'Requests from other sites are refused.');
  }

  const isPublic = operation.access === 'anyone';
  const token = isPublic ? undefined : await sessionToken();
  const limit = operation.bodyBytes ?? accountLimits.requestBytes;
  const body = method === 'GET' ? null : await readBody(request, limit);
  const headers = {
    ...only(sentHeaders, request.headers),
    ...(await clientHeaders()),
    ...(token && bearing(token)),
  };
  const hasKey = operation.isIdempotent === true && request.headers.has('idempotency-key');
  const upstream = await fetchPatiently(accountApiUrl() + path + search, {
    method,
    headers,
    body,
    cache: 'no-store',
    redirect: 'error',
    isRepeatable: method === 'GET' || hasKey,
    // Data is read whole, so that an empty or cut reply is not passed on as a success.
    streams: operation.reply === undefined || operation.reply === 'file',
    patience,
  });
  return relay(upstream, isPublic);
}

/** Answers `/api/account/*` with the operations that browsers may call. */
export function accountRoute(operations: Operations): (request: Request) => Promise<Response> {
  const route = routeOperations(
    { ...identityOperations, ...operations },
    (request, match) => forward(request, match?.operation).catch(errorResponse),
    prefix,
  );
  return (request) => route(request);
}

/** A visitor is no error, so both get a 200. */
export function sessionRoute(operations: Operations): () => Promise<Response> {
  const { signedInUser } = accountReader(operations);
  return () =>
    signedInUser().then(
      (user) => Response.json({ user: user ?? null }, { headers: ownHeaders }),
      errorResponse,
    );
}
