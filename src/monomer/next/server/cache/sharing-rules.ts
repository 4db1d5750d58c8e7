// Which responses are the same for everyone, and for how long memory and CDNs may keep them.
import type { IncomingMessage, ServerResponse } from 'node:http';

/** A page's age in Next's cache is unknown here, so this is how late its hourly expiry can be. */
const pageSeconds = 60;
const fileSeconds = 24 * 60 * 60;
const outageSeconds = 24 * 60 * 60;
const longestPath = 2048;

/** With any of these, Next answers with something other than the whole public page. */
const otherRequestHeaders = [
  'rsc',
  'next-router-prefetch',
  'next-router-segment-prefetch',
  'next-router-state-tree',
  'x-prerender-revalidate',
  'range',
];

export const builtFiles = '/_next/static/';

type Head = Pick<ServerResponse, 'statusCode' | 'getHeader'>;

function encodingOf(accepted: string): string {
  // With weights, only Next's own reading of the header will do.
  if (accepted.includes(';')) return `as:${accepted}`;
  if (!/\bgzip\b/.test(accepted)) return `as:${accepted}`;
  return /\bbr\b/.test(accepted) ? 'br' : 'gzip';
}

/** The query string is no part of it: a shared page is never shown it. */
export function keyOf({
  method,
  url = '/',
  headers,
}: Pick<IncomingMessage, 'method' | 'url' | 'headers'>): string | undefined {
  if (method !== 'GET' && method !== 'HEAD') return undefined;
  if (otherRequestHeaders.some((name) => name in headers)) return undefined;
  if (headers.cookie?.includes('__prerender_bypass')) return undefined;
  const [path = ''] = url.split('?', 1);
  if (path.length > longestPath) return undefined;
  return `${encodingOf(String(headers['accept-encoding'] ?? ''))} ${path}`;
}

export function pathIn(key: string): string {
  return key.slice(key.lastIndexOf(' ') + 1);
}

/**
 * How long Next itself shares a page among all visitors. A render that reads a cookie, a header or
 * the query string never enters its cache, so personal pages and previews have no such time.
 */
function sharedSeconds(response: Head): number {
  if (!response.getHeader('x-nextjs-cache') || response.getHeader('set-cookie')) return 0;
  const policy = String(response.getHeader('cache-control'));
  return /private|no-store/.test(policy) ? 0 : Number(/s-maxage=(\d+)/.exec(policy)?.[1] ?? 0);
}

export function secondsToKeep(response: Head & { req: Pick<IncomingMessage, 'url'> }): number {
  if (response.statusCode !== 200 || response.getHeader('x-nextjs-cache') === 'STALE') return 0;
  if (!response.req.url?.startsWith(builtFiles)) {
    return Math.min(sharedSeconds(response), pageSeconds);
  }
  return String(response.getHeader('cache-control')).includes('immutable') ? fileSeconds : 0;
}

/** No publish reaches a CDN, so it may keep a page only briefly, or while the site is failing. */
export function cdnPolicy(response: Head, cdnSeconds: number): string | undefined {
  const seconds = Math.min(sharedSeconds(response), cdnSeconds);
  if (seconds === 0) return undefined;
  // It has the address of the page's HTML, and many CDNs ignore `Vary`.
  if (response.getHeader('content-type') === 'text/x-component') return 'private, no-cache';
  return `public, max-age=0, s-maxage=${seconds}, stale-if-error=${outageSeconds}`;
}
