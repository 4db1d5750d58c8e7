import { homePath, joinPath } from './paths';
import type { SiteConfig } from './site-config';

/** The search page's address in a locale. */
export function searchPath(locale: string, config: SiteConfig): string {
  return joinPath(homePath(locale, config), 'search');
}
