// Files and the Images API. They need no token: the address is the secret.
import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { Hono } from 'hono';
import { streamOf } from '../../../shared/body';
import { isSvg, sanitisedHeader, svgBytes } from '../../../shared/drawings';
import { earlierFileHeader, earlierFileKey } from '../../../shared/earlier-files';
import { messageOf } from '../../../shared/user-error';
import type { FileTable } from '../../database/tables';
import type { ByteRange, FileStore } from '../../files/file-store';
import { busy } from '../../http/capacity';
import { isSameToken, type Tokens } from '../../http/tokens';
import { log } from '../../log';
import { ApiError, notFound } from '../errors';
import { serviceLimits } from '../limits';
import type { ContentService } from '../service';
import { redirectToSuccessor } from './former-files';
import { parseImageOptions, type ImageOptions } from './image-options';
import { mediaTypes, outputFormat, transformImage } from './image-transform';
import { findServedFile } from './stored-files';
import { Turns } from './turns';
import { VariantCache } from './variant-cache';

export const filePath = '/:space/:asset/:token/:name';

const pictures = /^image\/(jpe?g|png|webp|gif|avif|tiff)$/;
const shownInline = /^(image\/|video\/|audio\/|text\/plain$|application\/pdf$)/;

export function assetApi(service: ContentService, cacheFolder: string, tokens: Tokens): Hono {
  const variants = new VariantCache(cacheFolder, serviceLimits.imageCacheBytes);
  const turns = new Turns(serviceLimits.transformsAtOnce, serviceLimits.waitingTransforms);

  return new Hono().get(filePath, async ({ req }) => {
    const { space, asset, token, name } = req.param();
    const address = `/${asset}/${token}/${name}`;
    if (space !== service.spaceId) throw notFound('The file');
    const key = req.header(earlierFileHeader);
    const mayBeEarlier = Boolean(key && isSameToken(key, earlierFileKey(address, tokens.preview)));
    const file = await findServedFile(service.database.reader, address, mayBeEarlier);
    if (!file) return redirectToSuccessor(service.read(), address);

    const type = mediaTypeOf(file);
    const isVector = type === 'image/svg+xml';
    const options = pictures.test(type) || isVector ? parseImageOptions(req.query()) : {};
    const isOriginal = isVector ? !options.fm : Object.keys(options).length === 0;
    const isDrawing = isOriginal && isSvg(type, name);
    const version = createHash('sha256')
      .update(JSON.stringify([file.hash, type, isDrawing ? 'sanitised' : isOriginal || options]))
      .digest('hex');
    const served = isOriginal ? type : mediaTypes[outputFormat(options, type)];
    const headers = headersFor(served, version);
    if (isDrawing) headers.set(sanitisedHeader, 'true');

    if (req.header('if-none-match')?.includes(version)) {
      return new Response(null, { status: 304, headers });
    }
    if (isOriginal && !isDrawing) {
      await requireWhole(service.files, file);
      return originalResponse(service.files, file, req.raw, headers);
    }
    if (turns.isFull && !variants.has(version)) return busy('Too many pictures are being made.');
    const bytes = await variants.get(version, () =>
      turns.take(async () => {
        await requireWhole(service.files, file);
        return isDrawing
          ? makeDrawing(service.files, file)
          : makeVariant(service.files, file, options);
      }),
    );
    headers.set('content-length', String(bytes.byteLength));
    return new Response(new Uint8Array(bytes), { headers });
  });
}

function mediaTypeOf(file: FileTable): string {
  const [type] = /^[\w.+-]+\/[\w.+-]+/.exec(file.content_type.toLowerCase()) ?? [];
  return type ?? 'application/octet-stream';
}

function headersFor(type: string, version: string): Headers {
  const headers = new Headers({
    'content-type': type,
    'content-disposition': shownInline.test(type) ? 'inline' : 'attachment',
    'cache-control': 'max-age=31536000, immutable',
    'x-content-type-options': 'nosniff',
    etag: `"${version}"`,
  });
  // Keeps scripts in SVG and HTML from running. Browsers show no PDF in a sandbox.
  if (type !== 'application/pdf') {
    headers.set(
      'content-security-policy',
      "sandbox; default-src 'none'; style-src 'unsafe-inline'",
    );
  }
  return headers;
}

/** A reply that promises more bytes than there are would hang. */
async function requireWhole(files: FileStore, { hash, size, address }: FileTable): Promise<void> {
  const found = await files.sizeOf(hash);
  if (found === size) return;
  log.error({ hash, size, found, asset: address?.split('/')[1] }, 'A stored file is damaged');
  throw new ApiError('ServerError', 'The stored file is damaged. Upload it again, or restore it.');
}

async function makeDrawing(files: FileStore, { hash, size }: FileTable): Promise<Buffer> {
  if (size > svgBytes) {
    throw new ApiError('BadRequest', `An SVG may have ${svgBytes} bytes.`);
  }
  // Loaded on use, since its parser takes much memory.
  const { sanitisedSvg } = await import('../../../shared/svg');
  const drawing = sanitisedSvg(await buffer(files.read(hash)));
  if (!drawing) throw new ApiError('BadRequest', 'The file holds no SVG drawing.');
  return drawing;
}

async function makeVariant(
  files: FileStore,
  file: FileTable,
  options: ImageOptions,
): Promise<Buffer> {
  const refusal = (cause: string): ApiError =>
    new ApiError('BadRequest', `The picture cannot be transformed. ${cause}`);
  if (file.size > serviceLimits.imageBytes) {
    throw refusal(`It has more than ${serviceLimits.imageBytes} bytes.`);
  }
  const original = await buffer(files.read(file.hash));
  try {
    return await transformImage(original, options, outputFormat(options, mediaTypeOf(file)));
  } catch (error) {
    throw refusal(messageOf(error));
  }
}

/** One range. Any other request gets the whole file, as HTTP allows. */
function requestedRange(header: string | null, size: number): ByteRange | undefined {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (from) return { start: Number(from), end: Math.min(to ? Number(to) : size, size - 1) };
  return to ? { start: Math.max(0, size - Number(to)), end: size - 1 } : undefined;
}

function originalResponse(
  files: FileStore,
  { hash, size }: FileTable,
  request: Request,
  headers: Headers,
): Response {
  const range = requestedRange(request.headers.get('range'), size);
  if (range && range.start > range.end) {
    return new Response(null, { status: 416, headers: { 'content-range': `bytes */${size}` } });
  }
  headers.set('accept-ranges', 'bytes');
  headers.set('content-length', String(range ? range.end - range.start + 1 : size));
  if (range) headers.set('content-range', `bytes ${range.start}-${range.end}/${size}`);
  const body = request.method === 'HEAD' ? null : streamOf(files.read(hash, range));
  return new Response(body, { status: range ? 206 : 200, headers });
}
