import type { MetadataRoute } from 'next';
import { siteOrigin } from '../../engine/connection';

export function robots(): MetadataRoute.Robots {
  return {
    rules: { userAgent: '*', allow: '/', disallow: '/api/' },
    sitemap: `${siteOrigin()}/sitemap.xml`,
  };
}
