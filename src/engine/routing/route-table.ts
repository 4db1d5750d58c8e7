import { isVisibleIn } from '../blocks/placement';
import { linksOf, type RawNode } from '../content/replies';
import { isExternal, safeUrl } from '../links';
import { addressedTypes, type AddressConfig, type SiteConfig } from '../site-config';
import {
  decodePath,
  encodePath,
  joinPath,
  localeOfPath,
  pagePath,
  reservedPart,
  slugOf,
} from './paths';

export interface Route {
  id: string;
  contentType: string;
  /** By locale code, for the locales that show the page. */
  paths: Map<string, string>;
  /** Paths that it would have, if an older page did not. */
  contested: string[];
  /** The page that takes the place of this entry's own, in the locales that show that page. */
  replacedBy?: string;
  isPrivate?: boolean;
}

export interface Redirect {
  id: string;
  from: string;
  toId?: string;
  toUrl?: string;
}

/** Every address of the site. Slugs resolve here, as the CMS's filters ignore locale fallback. */
export class RouteTable {
  readonly byId = new Map<string, Route>();
  readonly byPath = new Map<string, Route>();
  readonly redirects = new Map<string, Redirect>();

  /** `rows` holds each type's entries oldest first; the oldest keeps a contested path. */
  constructor(
    readonly config: SiteConfig,
    readonly rows: ReadonlyMap<string, readonly RawNode[]>,
  ) {
    for (const [contentType, route] of Object.entries(addressedTypes(config))) {
      for (const row of rows.get(contentType) ?? []) this.addRoute(contentType, route, row);
    }
    for (const row of rows.get(config.redirectType ?? '') ?? []) this.addRedirect(row);
  }

  /** Where a redirect leads, as an address ready to send; nothing if its target is gone. */
  destinationOf({ from, toId, toUrl }: Redirect): string | undefined {
    const path = this.byId.get(toId ?? '')?.paths.get(localeOfPath(from, this.config).code);
    if (path) return encodePath(path);
    const url = toUrl && URL.parse(toUrl, 'https://site.invalid');
    if (!url) return undefined;
    if (isExternal(toUrl)) return url.href;
    return decodePath(url.pathname) === from ? undefined : url.pathname + url.search + url.hash;
  }

  /** Whether a path answers with anything but a 404. */
  answers(path: string): boolean {
    const redirect = this.redirects.get(path);
    return this.byPath.has(path) || Boolean(redirect && this.destinationOf(redirect));
  }

  private addRoute(contentType: string, config: AddressConfig, row: RawNode): void {
    const replacedBy = linksOf(row[config.replacedBy ?? ''])[0]?.sys.id;
    const route: Route = {
      id: row.sys.id,
      contentType,
      paths: new Map(),
      contested: [],
      replacedBy,
      isPrivate: config.isPrivate,
    };
    this.byId.set(route.id, route);
    for (const [index, locale] of this.config.locales.entries()) {
      const slug = slugOf(config, (field) => row[`${field}${index}`]);
      const wanted = pagePath(config, locale, slug);
      const isShared = config.sharesSlugs && wanted && this.byPath.has(wanted);
      const path = isShared ? joinPath(wanted, route.id) : wanted;
      if (!path || !isVisibleIn(row, locale.code) || reservedPart(path, this.config, config))
        continue;
      if (this.byPath.has(path)) {
        route.contested.push(path);
        continue;
      }
      // A slug such as "es/agua" must not put a Portuguese page among the Spanish ones.
      if (localeOfPath(path, this.config) !== locale) continue;
      const replacement = this.byId.get(replacedBy ?? '')?.paths.get(locale.code);
      route.paths.set(locale.code, replacement ?? path);
      if (replacement) this.redirects.set(path, { id: route.id, from: path, toId: replacedBy });
      else this.byPath.set(path, route);
    }
  }

  private addRedirect({ sys, from, to, toUrl }: RawNode): void {
    if (typeof from !== 'string') return;
    const path = decodePath(from);
    this.redirects.set(path, {
      id: sys.id,
      from: path,
      toId: linksOf(to)[0]?.sys.id,
      toUrl: typeof toUrl === 'string' ? safeUrl(toUrl) : undefined,
    });
  }
}
