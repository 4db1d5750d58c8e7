import { listOf } from '../../shared/values/json';
import { isVisibleIn } from '../content/placement';
import { linksOf, type RawNode } from '../content/replies';
import { isExternal, safeUrl } from '../links';
import {
  decodePath,
  encodePath,
  homePath,
  joinPath,
  localeOfPath,
  mayListPages,
  pagePath,
  reservedPart,
  slugOf,
} from '../paths';
import { addressedTypes, type AddressConfig, type SiteConfig } from '../site-config';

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
  /** The locales of it that are not published. */
  withheld?: readonly string[];
}

/** On a row, the codes of the locales that are not published. */
export const withheldField = '_withheld';

export interface Redirect {
  id: string;
  from: string;
  toId?: string;
  toUrl?: string;
}

/** Where a redirect leads, through any others. */
export interface Journey {
  hops: Redirect[];
  /** The paths of this site that were looked up on the way. */
  paths: string[];
  /** Ready to send. Nothing if the target is gone, or the way loops. */
  destination?: string;
  loops?: boolean;
}

/** Begins the ids of the redirects that a renamed page leaves. */
export const automaticPrefix = 'redirect-';

/** The path that a redirect's author meant, who may have pasted a whole address. */
export function sourcePath(typed: string): string | undefined {
  const url = typed.trim().startsWith('/') ? typed.trim() : safeUrl(typed);
  if (!url || /[?#*]./.test(url) || url.endsWith('*')) return undefined;
  if (url.startsWith('/') || !isExternal(url)) return decodePath(url.replace(/[?#]$/, ''));
  return /^http/i.test(url) ? decodePath(new URL(url).pathname) : undefined;
}

/** Every address of the site. Slugs resolve here, as the CMS's filters ignore locale fallback. */
export class RouteTable {
  readonly byId = new Map<string, Route>();
  readonly byPath = new Map<string, Route>();
  readonly redirects = new Map<string, Redirect>();
  /** The entry that a path would show, if that language of it were published. */
  readonly withheld = new Map<string, string>();

  /** `rows` holds each type's entries oldest first; the oldest keeps a contested path. */
  constructor(
    readonly config: SiteConfig,
    readonly rows: ReadonlyMap<string, readonly RawNode[]>,
    readonly siteOrigin = 'https://site.invalid',
  ) {
    for (const [contentType, route] of Object.entries(addressedTypes(config))) {
      for (const row of rows.get(contentType) ?? []) this.addRoute(contentType, route, row);
    }
    for (const row of rows.get(config.redirectType ?? '') ?? []) this.addRedirect(row);
  }

  follow(first: Redirect): Journey {
    const journey: Journey = { hops: [], paths: [] };
    let suffix = '';
    for (let hop = first; !journey.hops.includes(hop);) {
      journey.hops.push(hop);
      const { code } = localeOfPath(hop.from, this.config);
      // A page that this language does not show is reached in one that does.
      const paths = this.byId.get(hop.toId ?? '')?.paths;
      const page = paths?.get(code) ?? [...(paths?.values() ?? [])][0];
      if (page) return { ...journey, destination: encodePath(page) + suffix };

      const url = hop.toUrl && URL.parse(hop.toUrl, this.siteOrigin);
      if (!url) return journey;
      if (url.host !== new URL(this.siteOrigin).host) return { ...journey, destination: url.href };
      suffix = url.search + url.hash || suffix;
      const typed = decodePath(url.pathname);
      const tried = [typed, joinPath(homePath(code, this.config), typed)];
      const path = tried.find((each) => this.byPath.has(each) || this.redirects.has(each)) ?? typed;
      journey.paths.push(...tried);
      const next = !this.byPath.has(path) && this.redirects.get(path);
      if (!next) return { ...journey, destination: encodePath(path) + suffix };
      hop = next;
    }
    return { ...journey, loops: true };
  }

  /** Whether a path answers with anything but a 404. */
  answers(path: string): boolean {
    if (this.byPath.has(path) || mayListPages(path, this.config)) return true;
    const redirect = this.redirects.get(path);
    return Boolean(redirect && this.follow(redirect).destination);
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
    if (row[withheldField]) route.withheld = listOf(row[withheldField]).map(String);
    this.byId.set(route.id, route);
    for (const [index, locale] of this.config.locales.entries()) {
      const slug = slugOf(config, (field) => row[`${field}${index}`]);
      const wanted = pagePath(config, locale, slug);
      const isShared = config.sharesSlugs && wanted && this.byPath.has(wanted);
      const path = isShared ? joinPath(wanted, route.id) : wanted;
      if (!path || !isVisibleIn(row, locale.code) || reservedPart(path, this.config, config))
        continue;
      if (route.withheld?.includes(locale.code)) {
        this.withheld.set(path, route.id);
        continue;
      }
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
    const path = typeof from === 'string' && sourcePath(from);
    if (!path) return;
    this.redirects.set(path, {
      id: sys.id,
      from: path,
      toId: linksOf(to)[0]?.sys.id,
      toUrl: typeof toUrl === 'string' ? safeUrl(toUrl) : undefined,
    });
  }
}
