import { read } from './measure';

/** One address for each kind of page that the benchmarks of a phone visit. */
export async function pathsOf(origin: string): Promise<Record<string, string>> {
  const sitemap = await read(`${origin}/sitemap.xml`);
  const first = (prefix: string): string => {
    const [, path] = new RegExp(`<loc>${origin}(${prefix}[^<]+)`).exec(sitemap) ?? [];
    if (!path) throw new Error(`The demo has no page under ${prefix}.`);
    return path;
  };
  return {
    home: '/en',
    listing: '/en/products',
    product: first('/en/products/'),
    article: first('/en/media/news/'),
    contact: '/en/contact',
  };
}
