// Hosted Contentful serves an SVG as it was uploaded, scripts and all.
import { LRUCache } from 'lru-cache';
import { isSvg, sanitisedHeader, svgBytes } from '../shared/drawings';

/** By path, since the bytes at an address never change. */
const drawings = new LRUCache<string, Buffer>({
  maxSize: 2 * svgBytes,
  sizeCalculation: ({ byteLength }) => byteLength,
});

export function isRawDrawing({ ok, headers }: Response, path: string): boolean {
  return ok && !headers.has(sanitisedHeader) && isSvg(headers.get('content-type') ?? '', path);
}

/** Nothing if the reply holds no drawing, or one too large to parse. */
export async function safeDrawing(whole: Response, path: string): Promise<Buffer | undefined> {
  const known = drawings.get(path);
  if (known || Number(whole.headers.get('content-length')) > svgBytes) {
    await whole.body?.cancel();
    return known;
  }
  const bytes = Buffer.from(await whole.arrayBuffer());
  const { sanitisedSvg } = await import('../shared/svg');
  const drawing = bytes.byteLength > svgBytes ? undefined : sanitisedSvg(bytes);
  if (drawing) drawings.set(path, drawing);
  return drawing;
}
