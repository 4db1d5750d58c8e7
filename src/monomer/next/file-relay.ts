// Streams a file of the CMS through the site.
import { readCdnSeconds, requireVariable, type Connection } from '../engine/connection';
import { cmsAssetUrl } from '../engine/content/assets';
import { lengthHeader } from '../engine/front-door';
import { earlierFileHeader, earlierFileKey } from '../shared/earlier-files';
import { signedAddress } from '../shared/embargoed-files';
import { fetchPatiently, visitorPatience } from '../shared/retrying';
import { isRawDrawing, safeDrawing } from './safe-drawings';
import { uploadPolicy } from './security-headers';

const patience = { ...visitorPatience, tryMilliseconds: 30_000 };
const imageParameters = ['w', 'h', 'fit', 'f', 'fm', 'fl', 'q', 'r', 'bg'];
const sentHeaders = ['range', 'if-none-match'];
const returnedHeaders = [
  'content-type',
  'content-range',
  'accept-ranges',
  'content-disposition',
  'etag',
  'retry-after',
];
const pictureSeconds = 24 * 60 * 60;

const explanations = {
  404: 'There is no such file.',
  502: 'The file could not be fetched. Try again shortly.',
};

export function noFile(status: 404 | 502): Response {
  const headers = { 'cache-control': 'no-store', 'content-security-policy': uploadPolicy(null) };
  return new Response(explanations[status], { status, headers });
}

/** While `editing`, a file that has been replaced is served too. */
type Audience = 'public' | 'private' | 'editing';

function previewToken(): string {
  return requireVariable('CONTENTFUL_PREVIEW_TOKEN');
}

interface Asking {
  method?: string;
  headers?: Record<string, string>;
  query?: [string, string][];
}

/** `path` is one that the loader made. */
export async function askForFile(
  path: string,
  connection: Connection,
  { query = [], ...call }: Asking,
): Promise<Response> {
  const address = cmsAssetUrl(path, connection);
  if (!address) return noFile(404);
  const url = await signedAddress(address, connection.embargo, previewToken);
  for (const [name, value] of query) url.searchParams.set(name, value);
  const plumbing = { redirect: 'manual', cache: 'no-store', isRepeatable: true } as const;
  return fetchPatiently(url, { ...call, ...plumbing, streams: true, patience });
}

/** No unpublishing reaches a cache. A browser may go on showing a picture that it already has. */
function cachePolicy(audience: Audience, contentType: string | null): string {
  if (audience !== 'public') return 'private, no-cache';
  const own = contentType?.startsWith('image/') ? pictureSeconds : 0;
  return `public, max-age=${own}, s-maxage=${readCdnSeconds()}`;
}

export async function relayFile(
  request: Request,
  path: string,
  connection: Connection,
  audience: Audience,
): Promise<Response> {
  const sent = [...request.headers].filter(([name]) => sentHeaders.includes(name));
  if (audience === 'editing') sent.push([earlierFileHeader, earlierFileKey(path, previewToken())]);
  const upstream = await askForFile(path, connection, {
    method: request.method === 'HEAD' ? 'HEAD' : 'GET',
    headers: Object.fromEntries(sent),
    query: [...new URL(request.url).searchParams].filter(([name]) =>
      imageParameters.includes(name),
    ),
  });
  const { status, body } = upstream;
  const isThere = upstream.ok || status === 304;
  if (!isThere && ![400, 416, 429].includes(status)) {
    await body?.cancel();
    return noFile(status < 500 ? 404 : 502);
  }
  const headers = new Headers(
    [...upstream.headers].filter(([name]) => returnedHeaders.includes(name)),
  );
  const type = headers.get('content-type');
  headers.set('cache-control', isThere ? cachePolicy(audience, type) : 'no-store');
  // On a 304 with no type, this would replace the policy of the file that the browser holds.
  if (type) headers.set('content-security-policy', uploadPolicy(type));
  if (!isRawDrawing(upstream, path)) {
    // A compressed reply has been unpacked, so its length is no longer true.
    const length =
      !upstream.headers.has('content-encoding') && upstream.headers.get('content-length');
    if (length) headers.set(lengthHeader, length);
    return new Response(body, { status, headers });
  }
  if (request.method === 'HEAD') return new Response(null, { status, headers });

  // A part cannot be sanitised, so it is answered with the whole, as HTTP allows.
  if (status === 206) {
    await body?.cancel();
    return relayFile(new Request(request.url), path, connection, audience);
  }
  const drawing = await safeDrawing(upstream, path);
  if (!drawing) return noFile(502);
  headers.delete('accept-ranges');
  headers.set(lengthHeader, String(drawing.byteLength));
  return new Response(new Uint8Array(drawing), { headers });
}
