// Visitors never reach the CMS, so an asset's address is turned into one of this site and back.
import { parseFocus } from '../../shared/focal-point';
import type { Connection } from '../connection';
import { fallbackImage, isImage } from '../images';
import { rawAsset, type RawNode } from './replies';
import type { Asset } from './types';

/** An image whose file the CMS does not hold shows the fallback; any other such asset is dropped. */
export function siteAsset(raw: RawNode, assetOrigins: readonly string[]): Asset | undefined {
  const { url, crop, ...fields } = rawAsset.parse(raw);
  const address = url ? URL.parse(url, 'https://relative.invalid') : null;
  if (!address) return undefined;
  const origin = assetOrigins.indexOf(address.origin);
  const asset = { ...fields, url: `/assets/${origin}${address.pathname}` };
  const focus = parseFocus(new URLSearchParams(crop?.split('?')[1]).get('f'));
  if (origin >= 0) return focus ? { ...asset, focus } : asset;
  return isImage(asset) ? { ...asset, ...fallbackImage, sys: asset.sys } : undefined;
}

export function assetIdOf(path: string): string {
  return path.split('/').at(-3) ?? '';
}

/** The CMS's address for a path that `siteAsset` made. No other path leads anywhere. */
export function cmsAssetUrl(path: string, { assetOrigins, spaceId }: Connection): URL | undefined {
  const [, index, space, rest] = /^\/assets\/(\d)\/([^/]+)((?:\/[^/]+){3})$/.exec(path) ?? [];
  const origin = assetOrigins[Number(index)];
  if (!origin || space !== spaceId) return undefined;
  const url = new URL(`/${space}${rest}`, origin);
  return url.pathname.startsWith(`/${space}/`) ? url : undefined;
}
