import type { NextConfig } from 'next';
import { searchPath } from '../engine/search-page';
import type { SiteConfig } from '../engine/site-config';

/** Leads each locale's `/search` to `search/[locale]/page.tsx`, for `next.config.ts`. */
export function searchRewrites(config: SiteConfig): NonNullable<NextConfig['rewrites']> {
  return () =>
    config.locales.map(({ code }) => ({
      source: searchPath(code, config),
      destination: `/search/${code}`,
    }));
}
