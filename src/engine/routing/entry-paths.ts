import { fieldName } from '../../contracts/graphql-names';
import { isVisibleIn } from '../blocks/placement';
import { conventionalFields, type AddressConfig, type SiteConfig } from '../site-config';
import { pagePath, slugOf } from './paths';

/** An entry as the Management API and webhooks give it: each field by locale. */
export interface PublishedEntry {
  sys: { id: string; publishedVersion?: number };
  fields?: Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>;
}

/** A field's value in a locale, by the name that views read: `url_slug` is `urlSlug`. */
export function valueIn(
  { fields = {} }: PublishedEntry,
  name: string,
  locale: string,
  { locales }: SiteConfig,
): unknown {
  const values = Object.entries(fields).find(([id]) => fieldName(id) === name)?.[1];
  return values?.[locale] ?? values?.[locales[0].code];
}

/** An entry's path in each locale, in the order of the site's locales. */
export function pathsOf(
  entry: PublishedEntry,
  route: AddressConfig,
  config: SiteConfig,
): (string | undefined)[] {
  const { visibleLocales } = conventionalFields;
  const [{ code: defaultCode }] = config.locales;
  const visibility = { [visibleLocales]: valueIn(entry, visibleLocales, defaultCode, config) };
  const slugIn = (code: string): unknown =>
    slugOf(route, (field) => valueIn(entry, field, code, config));
  return config.locales.map((locale) =>
    isVisibleIn(visibility, locale.code) ? pagePath(route, locale, slugIn(locale.code)) : undefined,
  );
}
