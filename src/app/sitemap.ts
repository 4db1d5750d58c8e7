import type { MetadataRoute } from 'next';
import { site } from '../site';

export const dynamic = 'force-dynamic';

export default function sitemap(): Promise<MetadataRoute.Sitemap> {
  return site.sitemap();
}
