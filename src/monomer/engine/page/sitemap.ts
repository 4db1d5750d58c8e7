import { encodePath } from '../paths';
import type { Route, RouteTable } from '../routing/route-table';
import { alternatesOf } from './alternates';

/** A sitemap may hold 50,000 addresses and 50 MB, and each of these lists its translations. */
const addressesPerFile = 25_000;

const namespace = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';

function xml(root: string, attributes: string, lines: string[]): Response {
  const head = '<?xml version="1.0" encoding="UTF-8"?>';
  const body = [head, `<${root} ${attributes}>`, ...lines, `</${root}>`].join('\n');
  return new Response(body, { headers: { 'content-type': 'application/xml' } });
}

/** Every public address. More than fit one file give an index of `?part=1`, `?part=2` and so on. */
export function sitemapOf(
  table: RouteTable,
  origin: string,
  part: string | null,
  perFile = addressesPerFile,
): Response {
  const pages = [...table.byPath].filter(([, route]) => !route.isPrivate);
  const parts = Math.ceil(pages.length / perFile);
  if (parts > 1 && part === null) {
    const files = Array.from({ length: parts }, (_, index) => {
      return `<sitemap><loc>${origin}/sitemap.xml?part=${index + 1}</loc></sitemap>`;
    });
    return xml('sitemapindex', namespace, files);
  }

  const index = Number(part ?? 1) - 1;
  if (!Number.isInteger(index) || index < 0 || index >= Math.max(parts, 1)) {
    return new Response('The sitemap has no such part.', { status: 404 });
  }
  // Paths are percent-encoded, so they need no escaping.
  const url = ([path, route]: [string, Route]): string => {
    const alternates = Object.entries(alternatesOf(route, table.config, origin)).map(
      ([code, href]) => `<xhtml:link rel="alternate" hreflang="${code}" href="${href}" />`,
    );
    return ['<url>', `<loc>${origin}${encodePath(path)}</loc>`, ...alternates, '</url>'].join('\n');
  };
  const urls = pages.slice(index * perFile, (index + 1) * perFile).map(url);
  return xml('urlset', `${namespace} xmlns:xhtml="http://www.w3.org/1999/xhtml"`, urls);
}
