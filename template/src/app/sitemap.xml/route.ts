import { site } from '../../site';

export const GET = site.sitemap.bind(site);
