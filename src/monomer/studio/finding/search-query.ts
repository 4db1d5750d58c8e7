import { addressedTypes, type SiteConfig } from '../../engine/site-config';

const perGroup = 5;

/** For the embedded backend's `search`. What has an address comes first. */
export function searchQuery(
  typed: string,
  site: SiteConfig,
): { query: string; first: string; limit: number } {
  return { query: typed, first: Object.keys(addressedTypes(site)).join(), limit: perGroup };
}
