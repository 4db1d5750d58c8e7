// Paths are kept decoded and in one Unicode form, and are encoded only on their way into a page.
import { fold } from '../shared/fold';
import type { AddressConfig, LocaleConfig, SiteConfig } from './site-config';

export function joinPath(...parts: readonly (string | undefined)[]): string {
  const segments = parts.flatMap((part) => part?.trim().split('/') ?? []).filter(Boolean);
  return `/${segments.join('/')}`.normalize('NFC');
}

export function decodePath(encoded: string): string {
  try {
    return joinPath(decodeURIComponent(encoded));
  } catch {
    return joinPath(encoded);
  }
}

export function encodePath(path: string): string {
  // Half of a surrogate pair cannot be encoded.
  return path
    .replace(/\p{Cs}/gu, '')
    .split('/')
    .map(encodeURIComponent)
    .join('/');
}

export function localeOfPath(path: string, { locales }: SiteConfig): LocaleConfig {
  const [, first] = path.split('/');
  const withPrefix = (wanted?: string) => locales.find(({ prefix }) => prefix === wanted);
  return withPrefix(first) ?? withPrefix('') ?? locales[0];
}

/** Where an entry with this slug lives in a locale. An entry that lacks its slug lives nowhere. */
export function pagePath(
  route: AddressConfig,
  locale: LocaleConfig,
  slug: unknown,
): string | undefined {
  if (route.slug) return joinPath(locale.prefix, route.prefixes?.[locale.code], route.slug);
  if (!(route.slugField ?? route.slugFrom) || (slug === route.homeSlug && slug))
    return joinPath(locale.prefix);
  if (typeof slug !== 'string' || !slug.trim()) return undefined;
  return joinPath(locale.prefix, route.prefixes?.[locale.code], slug);
}

/** An entry's slug, or else one made from other fields of it. */
export function slugOf(route: AddressConfig, valueOf: (field: string) => unknown): unknown {
  const slug = route.slugField && valueOf(route.slugField);
  if (!route.slugFrom || (typeof slug === 'string' && slug.trim())) return slug;
  const words = route.slugFrom.map(valueOf).filter((value) => typeof value === 'string');
  const plain = fold(words.join(' ')).replace(/\p{M}/gu, '');
  return plain.match(/[\p{L}\p{N}]+/gu)?.join('-');
}

/** Where a page shows a further page of its list. The first is at the page's own path. */
export function numberedPath(path: string, number: number, locale?: LocaleConfig): string {
  return number === 1 ? path : joinPath(path, pageSegmentOf(locale), String(number));
}

export function pageSegmentOf(locale?: LocaleConfig): string {
  return locale?.pageSegment ?? 'page';
}

export function homePath(localeCode: string, { locales }: SiteConfig): string {
  return joinPath(locales.find(({ code }) => code === localeCode)?.prefix);
}

/** Whether a path shows the list of all pages, unless a page has taken it. */
export function mayListPages(path: string, config: SiteConfig): boolean {
  const { contentsSlug } = config;
  const home = joinPath(localeOfPath(path, config).prefix);
  return contentsSlug !== undefined && [home, joinPath(home, contentsSlug)].includes(path);
}

const engineSegments =
  `404 500 _next api assets blocks favicon.ico icon.svg index preview robots.txt
  sitemap.xml status-page studio`.split(/\s+/);

/** The segment that keeps a path from reaching a page: a route's own, or one that Next rewrites. */
export function reservedPart(
  path: string,
  config: SiteConfig,
  route?: AddressConfig,
): string | undefined {
  const segments = path.split('/').slice(1);
  const [first = ''] = segments;
  if (engineSegments.includes(first.toLowerCase())) return first;
  // A site's own segments are kept in every language, except from the type that lives under one.
  const { code, prefix } = localeOfPath(path, config);
  const own = segments[prefix ? 1 : 0] ?? '';
  const isKept = config.reservedSlugs?.includes(own.toLowerCase());
  if (isKept && route?.prefixes?.[code] !== own) return own;
  return segments.find((segment) => /^\.\.?$|\.rsc$/.test(segment));
}

/** Whether a path belongs to a route of the app, and so is the same in every language. */
export function isAppPath(path: string, config: SiteConfig): boolean {
  const segment = reservedPart(path, config);
  const hasPages = ({ prefixes = {} }: AddressConfig): boolean =>
    Object.values(prefixes).includes(segment ?? '');
  return segment !== undefined && !Object.values(config.routes).some(hasPages);
}
