import { encodePath } from '../paths';
import type { Route } from '../routing/route-table';
import type { SiteConfig } from '../site-config';

/** A page's address in each of its languages, for hreflang. */
export function alternatesOf(
  route: Route,
  config: SiteConfig,
  origin: string,
): Record<string, string> {
  const urls = [...route.paths].map(([code, path]) => [code, origin + encodePath(path)] as const);
  const byLocale = Object.fromEntries(urls);
  const standard = byLocale[config.locales[0].code];
  return standard ? { ...byLocale, 'x-default': standard } : byLocale;
}
