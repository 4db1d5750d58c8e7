import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { format } from 'node:util';
import { log } from '../../engine/log';
import { sharedRedis } from '../../engine/redis';
import { requestIdFrom, requestIdHeader } from '../../shared/request-id';
import { traced } from '../../shared/request-trace';
import { readRateFactor } from '../../shared/rate-factor';
import { clientOf, readTrustedProxies, type Client } from './client-address';
import { RateLimits } from './rate-limits';
import { bodyLimitOf, kindOf } from './request-limits';

/** Next and next-auth print their errors as text of many lines. */
function logConsole(): void {
  console.error = (...parts: unknown[]) => log.error(format(...parts));
  console.warn = (...parts: unknown[]) => log.warn(format(...parts));
}

/** The body suits each of the site's clients: the Studio's, the account forms' and the rest. */
function refuse(response: ServerResponse, status: number, id: string, message: string): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  });
  const sys = { type: 'Error', id };
  response.end(JSON.stringify({ sys, message, errorMessage: message, errors: {} }));
}

/** Gives a way to send the finished reply to a request, with more headers, if there is one. */
export type Shortcut = (
  request: IncomingMessage,
) => ((response: ServerResponse, headers: string[]) => void) | undefined;

const tlsOnly = ['strict-transport-security', 'max-age=31536000'] as const;

/** What every request passes first, those that a cache will answer too. */
export function admitting(
  serve: RequestListener,
  isPersonal: (urlPath: string) => boolean,
  variables = process.env,
  shortcut?: Shortcut,
): RequestListener {
  const trustedProxies = readTrustedProxies(variables.TRUSTED_PROXIES);
  const redis = sharedRedis();
  const shared = redis && { redis, secret: variables.NEXTAUTH_SECRET ?? '' };
  const rates = new RateLimits(readRateFactor(variables.RATE_LIMIT_FACTOR), shared);
  const isBehindTls = /^https:/i.test(variables.SITE_URL ?? '');
  if (variables.NODE_ENV === 'production') logConsole();

  function limit(
    client: Client,
    request: IncomingMessage,
    response: ServerResponse,
    pass: RequestListener,
  ): void {
    const { url = '/', headers } = request;
    const declared = Number(headers['content-length'] ?? 0);
    if (declared > 0 && declared > bodyLimitOf(url)) {
      response.setHeader('connection', 'close');
      const message = `The request may have ${bodyLimitOf(url)} bytes at most.`;
      return refuse(response, 413, 'PayloadTooLarge', message);
    }
    if (client.isLocal) return pass(request, response);
    void rates.spend(kindOf(url, isPersonal), client.address).then((seconds) => {
      if (seconds === 0) return pass(request, response);
      response.setHeader('retry-after', seconds);
      const message = `Too many requests. Try again in ${seconds} seconds.`;
      refuse(response, 429, 'RateLimitExceeded', message);
    });
  }

  const admit: RequestListener = (request, response) => {
    const { headers, socket } = request;
    const client = clientOf(socket.remoteAddress ?? '', headers, trustedProxies);
    const isSecure = isBehindTls || client.isSecure;
    headers['x-forwarded-for'] = client.address;
    headers['x-forwarded-proto'] = isSecure ? 'https' : 'http';

    // Next leaves its headers off the redirects in its config.
    response.setHeader('x-content-type-options', 'nosniff');
    if (isSecure) response.setHeader(...tlsOnly);
    limit(client, request, response, serve);
  };
  const inFull = traced(admit, log, Boolean(trustedProxies));
  if (!shortcut || log.isLevelEnabled('debug')) return inFull;

  // A finished reply calls no service and leaves no line in the log, so it needs no trace.
  return (request, response) => {
    const { headers, socket } = request;
    const send = !headers['content-length'] && shortcut(request);
    if (!send) return inFull(request, response);
    const client = clientOf(socket.remoteAddress ?? '', headers, trustedProxies);
    const own = [requestIdHeader, requestIdFrom(trustedProxies && headers[requestIdHeader])];
    if (isBehindTls || client.isSecure) own.push(...tlsOnly);
    limit(client, request, response, () => send(response, own));
  };
}
