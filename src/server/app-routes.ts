import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { builtFiles } from './cache/sharing-rules';

const patterns = z.array(z.object({ regex: z.string(), page: z.string().optional() }));
const manifest = z.object({ redirects: patterns, staticRoutes: patterns, dynamicRoutes: patterns });
const prerendered = z.object({
  routes: z.record(z.string(), z.object({ srcRoute: z.string().nullable() })),
  dynamicRoutes: z.record(z.string(), z.object({ fallback: z.unknown() })),
});

/** Those that show the CMS's pages, public or under /user, and those that only Next asks for. */
const contentRoutes = /^\/(\[\[\.\.\.|(\w+\/)?user\/\[\.\.\.|_|status-page\/)/;

function readBuilt<Value>(name: string, schema: z.ZodType<Value>): Value {
  return schema.parse(JSON.parse(readFileSync(`.next/${name}.json`, 'utf8')));
}

/** Next answers a path that cannot be decoded with a 500. */
function decoded(urlPath: string): string | undefined {
  try {
    return decodeURIComponent(urlPath);
  } catch {
    return undefined;
  }
}

/**
 * Tells the paths that the built app answers from those left to the CMS. Where the build lists
 * every path of a route, no other counts: Next would render and cache a 404 page for each.
 */
export function readAppRoutes(): (urlPath: string) => boolean {
  const { routes, dynamicRoutes } = readBuilt('prerender-manifest', prerendered);
  const isListed = (page: string | null): boolean => dynamicRoutes[page ?? '']?.fallback === false;
  const files = readdirSync('.next/static', { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map(({ parentPath, name }) => path.relative('.next/static', path.join(parentPath, name)));
  const listed = new Set([
    ...files.map((file) => builtFiles + file.replaceAll(path.sep, '/')),
    ...Object.keys(routes).filter((route) => isListed(routes[route]?.srcRoute ?? null)),
  ]);
  const own = Object.values(readBuilt('routes-manifest', manifest))
    .flat()
    .filter(({ page = '' }) => !contentRoutes.test(page) && !isListed(page))
    .map(({ regex }) => new RegExp(regex));
  return (urlPath) => {
    const plain = decoded(urlPath);
    return plain !== undefined && (listed.has(plain) || own.some((regex) => regex.test(urlPath)));
  };
}
