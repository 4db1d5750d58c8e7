import { readFileSync } from 'node:fs';
import { z } from 'zod';

const patterns = z.array(z.object({ regex: z.string(), page: z.string().optional() }));
const manifest = z.object({ redirects: patterns, staticRoutes: patterns, dynamicRoutes: patterns });

/** Those that show the CMS's pages, public or under /user, and those that only Next asks for. */
const contentRoutes = /^\/(\[\[\.\.\.|(\w+\/)?user\/\[\.\.\.|_|status-page\/)/;

/** Next answers any other with a 500. */
function isDecodable(urlPath: string): boolean {
  try {
    decodeURIComponent(urlPath);
    return true;
  } catch {
    return false;
  }
}

/** Tells the paths that the built app has its own route for from those left to the CMS. */
export function readAppRoutes(): (urlPath: string) => boolean {
  const routes = manifest.parse(JSON.parse(readFileSync('.next/routes-manifest.json', 'utf8')));
  const own = Object.values(routes)
    .flat()
    .filter(({ page = '' }) => !contentRoutes.test(page))
    .map(({ regex }) => new RegExp(regex));
  return (urlPath) =>
    isDecodable(urlPath) &&
    (urlPath.startsWith('/_next/static/') || own.some((regex) => regex.test(urlPath)));
}
