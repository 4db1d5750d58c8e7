import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { isExternal } from '../../engine/links';
import { builtPath, siteFolder } from './built-folder';
import { builtFiles } from './cache/sharing-rules';

const regex = z.string().transform((source) => new RegExp(source));
const routeList = z.array(z.object({ regex, page: z.string() }));
const ruleList = z.array(
  z.object({
    regex,
    source: z.string(),
    destination: z.string(),
    has: z.unknown().optional(),
    missing: z.unknown().optional(),
  }),
);
type Rule = z.infer<typeof ruleList>[number];
const manifest = z.object({
  redirects: ruleList,
  rewrites: z.record(z.string(), ruleList),
  staticRoutes: routeList,
  dynamicRoutes: routeList,
});
const prerendered = z.object({
  routes: z.record(z.string(), z.object({ srcRoute: z.string().nullable() })),
  dynamicRoutes: z.record(z.string(), z.object({ fallback: z.unknown() })),
});

/** Those that show the CMS's public pages, and those that only Next or this server asks for. */
const contentRoutes = /^\/(\[\[\.\.\.|_|status-page\/)/;
/** A site's own route says by this name that each of its paths is a page of the CMS. */
const ownContentRoutes = /\/\[\.\.\.page\]$/;

export interface AppRoutes {
  /**
   * Tells the paths that the built app answers from those left to the CMS. Where the build lists
   * every path of a route, no other counts: Next would render and cache a 404 page for each.
   */
  isOwn: (urlPath: string) => boolean;
  /** Whether Next keeps its answer to this path for every visitor. */
  isShared: (urlPath: string) => boolean;
  /** Whether this is a page that is rendered for each request. */
  isPersonal: (urlPath: string) => boolean;
}

function readBuilt<Value>(name: string, schema: z.ZodType<Value>): Value {
  return schema.parse(JSON.parse(readFileSync(builtPath(`${name}.json`), 'utf8')));
}

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map(({ parentPath, name }) => path.relative(folder, path.join(parentPath, name)))
    .map((file) => file.replaceAll(path.sep, '/'));
}

/** Next answers a path that cannot be decoded with a 500. */
function decoded(urlPath: string): string | undefined {
  try {
    return decodeURIComponent(urlPath);
  } catch {
    return undefined;
  }
}

/** The path that the first of these rewrites to match makes of a path. */
function targetOf(urlPath: string, rules: Rule[]): string {
  const rule = rules.find((each) => each.regex.test(urlPath));
  if (!rule) return urlPath;
  const parameter = /:([a-z]\w*)[*+?]?/gi;
  const names = [...rule.source.matchAll(parameter)].map(([, name]) => name);
  const [, ...values] = rule.regex.exec(urlPath) ?? [];
  const valueOf = (_whole: string, name: string): string => values[names.indexOf(name)] ?? '';
  return rule.destination.replace(/\?.*/, '').replace(parameter, valueOf);
}

export function readAppRoutes(): AppRoutes {
  const cached = readBuilt('prerender-manifest', prerendered);
  const { redirects, rewrites, staticRoutes, dynamicRoutes } = readBuilt(
    'routes-manifest',
    manifest,
  );
  const routes = [...staticRoutes, ...dynamicRoutes];
  const isListed = (page: string | null | undefined): boolean =>
    cached.dynamicRoutes[page ?? '']?.fallback === false;
  const listed = new Set([
    ...filesIn(builtPath('static')).map((file) => builtFiles + file),
    ...filesIn(path.join(siteFolder, 'public')).map((file) => `/${file}`),
    ...Object.keys(cached.routes).filter((route) => isListed(cached.routes[route]?.srcRoute)),
  ]);
  const own = [
    ...redirects,
    ...routes.filter(({ page }) => !contentRoutes.test(page) && !isListed(page)),
  ];
  // A rule with a condition may let the request through to a page.
  const isSure = ({ has, missing }: Rule): boolean => !has && !missing;
  const pages = Object.entries(
    readBuilt('app-path-routes-manifest', z.record(z.string(), z.string())),
  )
    .filter(([file]) => file.endsWith('/page'))
    .map(([, page]) => page);
  const rules = Object.values(rewrites).flat();

  /** Next goes on to the next route if a listed one lacks the path. */
  function routeOf(urlPath: string, among: Rule[]): string {
    const target = targetOf(urlPath, among);
    if (isExternal(target) || target.startsWith('/_next/')) return '';
    const has = ({ regex, page }: (typeof routes)[number]): boolean =>
      regex.test(target) && (!isListed(page) || listed.has(decoded(target) ?? ''));
    return routes.find(has)?.page ?? '';
  }

  const isCached = (page: string): boolean => page in cached.routes || page in cached.dynamicRoutes;
  const [sureRedirects, sureRules] = [redirects.filter(isSure), rules.filter(isSure)];

  return {
    isOwn(urlPath) {
      const plain = decoded(urlPath);
      if (plain === undefined || ownContentRoutes.test(routeOf(urlPath, rules))) return false;
      return listed.has(plain) || [...own, ...rules].some((each) => each.regex.test(urlPath));
    },
    isShared: (urlPath) =>
      !sureRedirects.some((each) => each.regex.test(urlPath)) &&
      isCached(routeOf(urlPath, sureRules)),
    isPersonal(urlPath) {
      const page = routeOf(urlPath, rules);
      return pages.includes(page) && !isCached(page);
    },
  };
}
