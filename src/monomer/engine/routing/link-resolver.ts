import { cacheTags, type Dependencies } from '../content/cache-tags';
import { isExternal, safeUrl } from '../links';
import { decodePath, encodePath, homePath, isAppPath, joinPath, localeOfPath } from '../paths';
import type { RouteTable } from './route-table';

/** Gives links their address in one locale, and notes which routes that relied on. */
export class LinkResolver {
  constructor(
    private readonly routes: RouteTable,
    private readonly locale: string,
    private readonly dependencies: Dependencies,
  ) {}

  hrefOf(entryId: string): string | undefined {
    const route = this.routes.byId.get(entryId);
    this.dependencies.add(
      cacheTags.route(entryId),
      ...(route?.replacedBy ? [cacheTags.route(route.replacedBy)] : []),
      ...(route?.contested ?? []).map(cacheTags.path),
    );
    const path = route?.paths.get(this.locale);
    return path && encodePath(path);
  }

  /**
   * An address as an editor typed it. A path of any locale becomes the same page in this one, an
   * unknown path gains this locale's prefix, and an unsafe address is dropped.
   */
  resolveUrl = (typed: string): string | undefined => {
    const url = safeUrl(typed);
    if (!url || isExternal(url) || /^[#?]/.test(url)) return url;
    const [, typedPath = '', suffix = ''] = /^([^?#]*)(.*)$/.exec(url) ?? [];
    const path = decodePath(typedPath);
    const hasPrefix = localeOfPath(path, this.routes.config).prefix !== '';
    const here = hasPrefix ? path : joinPath(homePath(this.locale, this.routes.config), path);

    const entryId = this.entryAt(here) ?? this.entryAt(path);
    if (!entryId) {
      const { redirects, config } = this.routes;
      // A file, such as the sitemap, is the same in every language.
      const isCommon = /\.\w+$/.test(path) || isAppPath(path, config) || redirects.has(path);
      return encodePath(isCommon && !redirects.has(here) ? path : here) + suffix;
    }
    const href = this.hrefOf(entryId);
    const isWithheld = this.routes.byId.get(entryId)?.withheld?.includes(this.locale);
    if (!href && (isWithheld || this.routes.withheld.has(path))) return undefined;
    // A page that this locale does not show is still reached in the language that was typed.
    return (href ?? encodePath(path)) + suffix;
  };

  private entryAt(path: string): string | undefined {
    const route = this.routes.byPath.get(path);
    if (route) return route.id;
    this.dependencies.add(cacheTags.path(path));
    const redirect = this.routes.redirects.get(path);
    if (redirect) this.dependencies.add(cacheTags.entry(redirect.id));
    return redirect ? redirect.toId : this.routes.withheld.get(path);
  }
}
