import type { Hono } from 'hono';

/** The backend's only client is the site, which counts visitors. This bounds all of them together. */
const mostRequestsAtOnce = 1000;

/** The refusal, which the clients of each of the backend's protocols can read. */
export function busy(cause: string): Response {
  const message = `${cause} Try again shortly.`;
  const sys = { type: 'Error', id: 'RateLimitExceeded' };
  const headers = { 'retry-after': '1', 'x-contentful-ratelimit-reset': '1' };
  return Response.json({ sys, message, errorMessage: message }, { status: 429, headers });
}

/** A request counts until its reply begins, so that slow downloads hold up nobody. */
export function withinCapacity(answer: Hono['fetch']): Hono['fetch'] {
  let underWay = 0;
  return async (...request) => {
    if (underWay >= mostRequestsAtOnce) return busy('The backend has too many requests at once.');
    underWay += 1;
    try {
      return await answer(...request);
    } finally {
      underWay -= 1;
    }
  };
}
