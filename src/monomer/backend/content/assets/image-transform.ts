import sharp, { type Region, type Sharp } from 'sharp';
import { contentLimits } from '../../../shared/content-limits';
import { parseFocus, type FocalPoint } from '../../../shared/focal-point';
import { serviceLimits } from '../limits';
import type { ImageOptions } from './image-options';
import { Turns } from './turns';

export type ImageFormat = NonNullable<ImageOptions['fm']>;

interface Size {
  width: number;
  height: number;
}

export const mediaTypes: Record<ImageFormat, string> = {
  jpg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  gif: 'image/gif',
  avif: 'image/avif',
};

const transparent = '#00000000';
const largePixels = 25_000_000;
const largeOnes = new Turns(1, Infinity);

export function outputFormat({ fm, fl }: ImageOptions, contentType: string): ImageFormat {
  if (fm) return fm;
  if (fl) return fl === 'png8' ? 'png' : 'jpg';
  const formats = ['jpg', 'webp', 'gif', 'avif'] as const;
  return formats.find((format) => mediaTypes[format] === contentType) ?? 'png';
}

export async function transformImage(
  original: Buffer,
  options: ImageOptions,
  format: ImageFormat,
): Promise<Buffer> {
  const keepsFrames = ['gif', 'webp'].includes(format) && !options.r && options.fit !== 'crop';
  const source = sharp(original, {
    limitInputPixels: serviceLimits.imagePixels,
    autoOrient: true,
    animated: keepsFrames && !options.f?.startsWith('face'),
    failOn: 'error',
  }).timeout({ seconds: 30 });
  const metadata = await source.metadata();
  const { autoOrient, pageHeight, pages = 1, isProgressive, orientation = 1 } = metadata;
  const size = { width: autoOrient.width, height: pageHeight ?? autoOrient.height };
  const target = targetSize(size, options);
  if (pageHeight && target.width * target.height * pages > serviceLimits.imagePixels) {
    throw new Error('Its frames together would have too many pixels.');
  }

  const background = options.bg?.replace('rgb:', '#') ?? (format === 'jpg' ? '#fff' : transparent);
  async function make(): Promise<Buffer> {
    let image = resized(source, size, options, background);
    if (options.r) image = await rounded(image, options.r);
    if (background !== transparent) image = image.flatten({ background });
    return encoded(image, options, format).toBuffer();
  }
  // Only a plain JPEG or PNG is read in strips. Any other is held whole, as is every result.
  const isPlain = ['jpeg', 'png'].includes(metadata.format) && !isProgressive && orientation === 1;
  const read = isPlain ? 0 : size.width * size.height;
  const isLarge = read + 4 * target.width * target.height * pages > largePixels;
  return isLarge ? largeOnes.take(make) : make();
}

/** A side that is not given follows the other, and neither passes the limit. */
function targetSize({ width, height }: Size, { w, h, fit }: ImageOptions): Size {
  if (w && h && fit) return { width: w, height: h };
  const wanted = Math.min((w ?? Infinity) / width, (h ?? Infinity) / height);
  const largest = contentLimits.imageSide / Math.max(width, height);
  const scale = Math.min(Number.isFinite(wanted) ? wanted : 1, largest);
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  return { width: scaled(width), height: scaled(height) };
}

function pointOf(focus = 'center'): FocalPoint {
  const along = (start: string, end: string): number => {
    if (focus.includes(start)) return 0;
    return focus.includes(end) ? 100 : 50;
  };
  return parseFocus(focus) ?? { x: along('left', 'right'), y: along('top', 'bottom') };
}

function regionOf(whole: Size, part: Size, { x, y }: FocalPoint): Region {
  const left = Math.floor(((whole.width - part.width) * x) / 100);
  return { ...part, left, top: Math.floor(((whole.height - part.height) * y) / 100) };
}

function resized(image: Sharp, size: Size, options: ImageOptions, background: string): Sharp {
  const { fit, f: focus } = options;
  if (fit === 'crop') {
    const width = Math.min(options.w ?? contentLimits.imageSide, size.width);
    const height = Math.min(options.h ?? contentLimits.imageSide, size.height);
    return image.extract(regionOf(size, { width, height }, pointOf(focus)));
  }
  const target = targetSize(size, options);
  if (fit !== 'fill' && fit !== 'thumb') {
    return image.resize({ ...target, fit: fit === 'pad' ? 'contain' : 'fill', background });
  }
  // There is no face detector here. The part that draws the eye is the nearest thing to one.
  if (focus?.startsWith('face')) return image.resize({ ...target, position: 'attention' });
  const point = parseFocus(focus);
  if (!point) return image.resize({ ...target, position: focus?.split('_').reverse().join(' ') });
  const scale = Math.min(size.width / target.width, size.height / target.height);
  if (scale > 1) {
    // Shrinking comes first, since a decoder can then do most of it without holding every pixel.
    const [width, height] = [Math.round(size.width / scale), Math.round(size.height / scale)];
    return image
      .resize({ width, height, fit: 'fill' })
      .extract(regionOf({ width, height }, target, point));
  }
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  const part = { width: scaled(target.width), height: scaled(target.height) };
  return image.extract(regionOf(size, part, point)).resize({ ...target, fit: 'fill' });
}

async function rounded(image: Sharp, radius: number | 'max'): Promise<Sharp> {
  const { data, info } = await image
    .png({ compressionLevel: 0 })
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const [rx, ry] = radius === 'max' ? [width / 2, height / 2] : [radius, radius];
  const size = `width="${width}" height="${height}"`;
  const mask = Buffer.from(`<svg ${size}><rect ${size} rx="${rx}" ry="${ry}"/></svg>`);
  // A pipeline flattens before it composites, so the corners are cut in one of their own.
  const cut = sharp(data)
    .ensureAlpha()
    .composite([{ input: mask, blend: 'dest-in' }]);
  return sharp(await cut.png({ compressionLevel: 0 }).toBuffer());
}

function encoded(image: Sharp, { q: quality, fl }: ImageOptions, format: ImageFormat): Sharp {
  switch (format) {
    case 'jpg':
      return image.jpeg({ quality, progressive: fl === 'progressive' });
    case 'png':
      return image.png({ palette: fl === 'png8' });
    case 'webp':
      return image.webp({ quality });
    case 'avif':
      return image.avif({ quality, effort: 2 });
    case 'gif':
      return image.gif();
  }
}
