import { fetchPatiently, visitorPatience } from '../../contracts/retrying';
import type { Connection } from '../connection';
import { cmsAssetUrl } from '../content/assets';
import { uploadPolicy } from './security-headers';

const patience = { ...visitorPatience, tryMilliseconds: 30_000 };
const imageParameters = ['w', 'h', 'fit', 'f', 'fm', 'fl', 'q', 'r', 'bg'];
const passedHeaders = [
  'content-type',
  'content-range',
  'accept-ranges',
  'content-disposition',
  'retry-after',
];

/** For a site whose editors have chosen no fallback image: a chain of monomers. */
const standardFallback = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1920 1200">
  <pattern id="chain" width="240" height="200" patternUnits="userSpaceOnUse">
    <path d="M0 130 120 70 240 130" fill="none" stroke="#5f9474" stroke-width="3"/>
    <circle cx="120" cy="70" r="14" fill="#a9bfa5"/>
  </pattern>
  <rect width="1920" height="1200" fill="#1d4a37"/>
  <rect width="1920" height="1200" fill="url(#chain)"/>
</svg>`;

function plain(status: number, text: string): Response {
  const headers = { 'cache-control': 'no-store', 'content-security-policy': uploadPolicy(null) };
  return new Response(text, { status, headers });
}

/** Streams an asset from the CMS. `path` is one that the loader made. */
export async function serveAsset(
  request: Request,
  path: string,
  connection: Connection,
): Promise<Response> {
  const url = cmsAssetUrl(path, connection);
  if (!url) return plain(404, 'There is no such file.');
  for (const [name, value] of new URL(request.url).searchParams) {
    if (imageParameters.includes(name)) url.searchParams.set(name, value);
  }

  const range = request.headers.get('range');
  const upstream = await fetchPatiently(url, {
    headers: range ? { range } : {},
    redirect: 'error',
    cache: 'no-store',
    isRepeatable: true,
    streams: true,
    patience,
  }).catch(() => undefined);
  if (!upstream) return plain(502, 'The file could not be fetched. Try again shortly.');

  const headers = new Headers({
    // A new file has a new address.
    'cache-control': upstream.ok ? 'public, max-age=31536000, immutable' : 'no-store',
  });
  for (const [name, value] of upstream.headers) {
    if (passedHeaders.includes(name)) headers.set(name, value);
  }
  headers.set('content-security-policy', uploadPolicy(headers.get('content-type')));
  return new Response(upstream.body, { status: upstream.status, headers });
}

/** The image that editors chose, if it can be had. Its address is fixed, so it is cached briefly. */
export async function serveFallbackImage(
  request: Request,
  chosenPath: string | undefined,
  connection: Connection,
): Promise<Response> {
  const chosen = chosenPath ? await serveAsset(request, chosenPath, connection) : undefined;
  const response = chosen?.ok
    ? chosen
    : new Response(standardFallback, { headers: { 'content-type': 'image/svg+xml' } });
  response.headers.set('cache-control', 'public, max-age=300');
  return response;
}
