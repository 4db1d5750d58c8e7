// Why a typed link or a redirect can never work. The Studio refuses these, and `doctor` finds them.
import { isLoopback } from '../../shared/loopback';
import { nodesOf } from '../../shared/values/rich-text';
import type { RawNode } from '../content/replies';
import { isExternal, safeUrl } from '../links';
import { decodePath, homePath, isAppPath, joinPath } from '../paths';
import { matchesField, type SiteConfig } from '../site-config';
import { valueIn, type PublishedEntry } from './entry-paths';
import { automaticPrefix, sourcePath, type RouteTable } from './route-table';

export type AddressFlaw =
  | { name: 'badAddress' | 'editorsAddress' | 'deadAddress' | 'badSource'; path: string }
  | { name: 'shadowedSource' | 'repeatedSource' | 'redirectLoop'; path: string }
  | { name: 'noTarget'; path?: undefined };

export const flawTexts: Record<AddressFlaw['name'], (path?: string) => string> = {
  badAddress: (path) =>
    `“${path}” is no address that a link can have. Use a path of this site, a web or mail address, or a phone number.`,
  editorsAddress: (path) => `Visitors cannot open ${path}. Use the page’s public address.`,
  deadAddress: (path) => `No page has the address ${path}.`,
  badSource: (path) => `A redirect cannot start at “${path}”. Give one path, with no ?, # or *.`,
  shadowedSource: (path) => `${path} is in use, so visitors would never be redirected from it.`,
  repeatedSource: (path) => `Another redirect starts at ${path}.`,
  redirectLoop: (path) => `This leads back to ${path}, in a circle.`,
  noTarget: () => 'A redirect needs a published page or an address to lead to.',
};

/** A field of one entry, in one locale. */
export interface FieldPlace {
  type: string;
  field: string;
  locale: string;
}

function isAmong(patterns: readonly string[] = [], { type, field }: FieldPlace): boolean {
  return patterns.some((pattern) => matchesField(pattern, type, field));
}

/** The addresses that an editor typed into a value: all of it, or the links of its text. */
export function typedAddresses(value: unknown, place: FieldPlace, config: SiteConfig): string[] {
  if (typeof value !== 'string') {
    const hyperlinks = nodesOf(value).filter(({ nodeType }) => nodeType === 'hyperlink');
    return hyperlinks.map(({ data }) => String(Reflect.get(Object(data), 'uri') ?? ''));
  }
  if (isAmong(config.urlFields, place)) return value.trim() ? [value] : [];
  if (!isAmong(config.htmlFields, place)) return [];
  const links = value.matchAll(/<a\s[^<>]*?href\s*=\s*(?:"([^"]*)"|'([^']*)')/gi);
  return [...links].map(([, double, single]) => double ?? single ?? '');
}

/** What is wrong with an address, or else the paths of this site of which one must answer. */
export function readAddress(
  typed: string,
  locale: string,
  config: SiteConfig,
  siteOrigin: string,
): AddressFlaw | string[] {
  const address = safeUrl(typed);
  if (!address) return { name: 'badAddress', path: typed };
  if (/^[#?]/.test(address)) return [];
  const url = new URL(address, siteOrigin);
  const own = new URL(siteOrigin);
  const path = decodePath(url.pathname);
  const isOwn = url.host === own.host;
  const isForEditors = isOwn
    ? path.startsWith('/preview/')
    : isLoopback(url.hostname) && !isLoopback(own.hostname);
  if (isForEditors) return { name: 'editorsAddress', path: url.origin + url.pathname };
  // A site that is being built has no home page yet, and every site will.
  if (!isOwn || config.locales.some(({ code }) => homePath(code, config) === path)) return [];
  return isExternal(address) ? [path] : [path, joinPath(homePath(locale, config), path)];
}

/** A `deadAddress` is one that the table lacks. The app may still answer it by itself. */
export function redirectFlaw(
  entry: PublishedEntry,
  table: RouteTable,
): { field: string; flaw: AddressFlaw } | undefined {
  const { config, siteOrigin } = table;
  const [{ code }] = config.locales;
  const text = (name: string): string => {
    const value = valueIn(entry, name, code, config);
    return typeof value === 'string' ? value : '';
  };
  const { id } = entry.sys;
  // These wait for a path that a page has taken back, or a page that may be published again.
  if (id.startsWith(automaticPrefix)) return undefined;

  const path = sourcePath(text('from'));
  if (!path) return { field: 'from', flaw: { name: 'badSource', path: text('from') } };
  if (table.byPath.has(path) || isAppPath(path, config))
    return { field: 'from', flaw: { name: 'shadowedSource', path } };
  const redirect = table.redirects.get(path);
  const isRival = ({ sys, from }: RawNode): boolean =>
    sys.id !== id && !sys.id.startsWith(automaticPrefix) && sourcePath(String(from)) === path;
  if (redirect?.id !== id || table.rows.get(config.redirectType ?? '')?.some(isRival))
    return { field: 'from', flaw: { name: 'repeatedSource', path } };

  const target = text('toUrl').trim();
  const hasPage = table.byId.get(redirect.toId ?? '')?.paths.size;
  const read = target && !hasPage ? readAddress(target, code, config, siteOrigin) : [];
  if (!Array.isArray(read)) return { field: 'toUrl', flaw: read };
  const { destination, loops } = table.follow(redirect);
  if (loops) return { field: 'toUrl', flaw: { name: 'redirectLoop', path } };
  if (!destination) return { field: target ? 'toUrl' : 'to', flaw: { name: 'noTarget' } };
  const end = decodePath(destination.replace(/[?#].*/, ''));
  if (isExternal(destination) || table.byPath.has(end)) return undefined;
  return { field: 'toUrl', flaw: { name: 'deadAddress', path: end } };
}
