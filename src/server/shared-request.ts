// Next writes a request's address, and what its headers ask for, into the page that it then keeps
// for everyone. So it is shown no more of such a request than the cache's key holds.
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { beforeHead } from './responses';

/** These choose among the forms of one stored page, or a redirect of the site's config. */
const transportHeaders = ['host', 'accept-encoding', 'if-none-match', 'x-forwarded-proto'];
const routerHeaders = ['rsc', 'next-router-prefetch', 'next-router-segment-prefetch'];

function keepOnly(headers: IncomingHttpHeaders, names: readonly string[]): void {
  for (const name of Object.keys(headers)) {
    if (!names.includes(name)) Reflect.deleteProperty(headers, name);
  }
  // With none, Next takes the client for one that needs no title in the head.
  headers['user-agent'] = 'visitor';
}

/** Next keys a page by its decoded path, which has many spellings. */
function oneSpelling(urlPath: string): string {
  try {
    const segments = urlPath.split('/').map(decodeURIComponent);
    return segments.map(encodeURIComponent).join('/');
  } catch {
    return urlPath;
  }
}

/** The target's own parameters win over the visitor's. */
export function withQuery(location: string, query: string): string {
  const [, address = '', own = '', anchor = ''] = /^([^?#]*)\??([^#]*)(.*)$/.exec(location) ?? [];
  const taken = new URLSearchParams(`${own}&_rsc`);
  const added = query
    .split('&')
    .filter((pair) => [...new URLSearchParams(pair).keys()].some((name) => !taken.has(name)));
  const search = [own, ...added].filter(Boolean).join('&');
  return `${address}${search && `?${search}`}${anchor}`;
}

/** Reduces a request for a shared page to its path. A redirect gets the query back. */
export function anonymise(request: IncomingMessage, response: ServerResponse): void {
  const [, urlPath = '/', query] = /^([^?#]*)\??([^#]*)/.exec(request.url ?? '/') ?? [];
  request.url = oneSpelling(urlPath);
  keepOnly(request.headers, [...transportHeaders, ...routerHeaders]);
  beforeHead(response, () => {
    // Next names it twice when the redirect has just been rendered.
    const [location] = [response.getHeader('location') ?? []].flat();
    if (location) response.setHeader('location', withQuery(String(location), query ?? ''));
  });
}

/** Makes a request ask for the whole HTML of another shared page. */
export function divert(request: IncomingMessage, urlPath: string): void {
  request.url = urlPath;
  keepOnly(request.headers, ['host', 'accept-encoding']);
}
