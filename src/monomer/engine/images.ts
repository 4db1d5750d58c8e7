import type { Asset } from './content/types';

/** The widths that pages ask for. A short list keeps the image cache small. */
export const imageWidths: readonly number[] = [96, 240, 480, 768, 1080, 1440, 1920, 2560];

/** Stands in for a missing picture; the site answers with the image that editors chose. */
export const fallbackImage: Asset = {
  sys: { id: 'fallback' },
  url: '/assets/fallback',
  contentType: 'image/*',
  width: 1920,
  height: 1200,
};

export interface ImageSources {
  src: string;
  srcSet?: string;
}

export function isImage(asset: Asset): boolean {
  return asset.contentType?.startsWith('image/') ?? false;
}

/** False for a picture whose file the CMS lacks, which shows as the fallback. */
export function hasFile(asset: Asset): boolean {
  return asset.url !== fallbackImage.url;
}

/** A JPEG of exactly this size, around the picture's focal point. */
export function croppedAddress(
  { url, focus }: Pick<Asset, 'url' | 'focus'>,
  width: number,
  height: number,
): string {
  const around = focus ? `&f=${focus.x}x${focus.y}` : '';
  return `${url}?w=${width}&h=${height}&fit=fill${around}&fm=jpg&q=80`;
}

/** The addresses of an image at each useful width, never wider than its file. */
export function imageSources(image: Asset): ImageSources {
  if (image.contentType === 'image/svg+xml' || image.contentType === 'image/gif') {
    return { src: image.url };
  }
  const fileWidth = image.width ?? Infinity;
  const smaller = imageWidths.filter((width) => width < fileWidth);
  const widths = smaller.length < imageWidths.length ? [...smaller, fileWidth] : smaller;
  const at = (width: number): string => `${image.url}?w=${width}&fm=webp&q=75`;
  return {
    src: at(Math.min(fileWidth, 1080)),
    srcSet: widths.map((width) => `${at(width)} ${width}w`).join(', '),
  };
}
