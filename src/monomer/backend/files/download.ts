import type { Response } from 'undici';
import { limitedBody, type Bytes } from '../../shared/body';
import { messageOf } from '../../shared/user-error';
import type { Destinations } from '../http/destinations';

const timeLimitMs = 120_000;
const mostRedirects = 5;

/** Redirects are followed here, so that each address is checked before it is fetched. */
async function follow(
  asked: string,
  destinations: Destinations,
  signal: AbortSignal,
): Promise<Response> {
  let url = new URL(asked);
  for (let redirects = 0; redirects <= mostRedirects; redirects++) {
    const response = await destinations.fetch(url, { signal });
    const location = response.headers.get('location');
    if (!location || ![301, 302, 303, 307, 308].includes(response.status)) return response;
    await response.body?.cancel();
    url = new URL(location, url);
  }
  throw new Error(`It redirects more than ${mostRedirects} times.`);
}

/** The bytes at an http(s) address. One with no scheme, as exports hold, is read as https. */
export async function* download(
  address: string,
  sizeLimit: number,
  destinations: Destinations,
): Bytes {
  const url = address.startsWith('//') ? `https:${address}` : address;
  if (!/^https?:\/\//i.test(url)) throw new Error('Only http and https addresses are fetched.');
  const finished = new AbortController();
  const deadline = setTimeout(
    () => finished.abort(new Error(`It took longer than ${timeLimitMs / 1000} s.`)),
    timeLimitMs,
  );
  try {
    const response = await follow(url, destinations, finished.signal);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    yield* limitedBody(response, sizeLimit);
  } catch (error) {
    // All that fetch says itself is "fetch failed".
    const cause = error instanceof Error ? error.cause : undefined;
    throw new Error(messageOf(cause ?? error), { cause: error });
  } finally {
    clearTimeout(deadline);
    finished.abort();
  }
}
