import type { AssetFile } from '../fields/values';

/** A file's kind, sides and size, in one line. */
export function factsOf({ contentType, details }: AssetFile, language: string): string {
  const { size, image } = details ?? {};
  const kilobytes = size && `${Math.ceil(size / 1024).toLocaleString(language)} kB`;
  const sides = image && `${image.width} × ${image.height} px`;
  return [contentType, sides, kilobytes].filter(Boolean).join(' · ');
}
