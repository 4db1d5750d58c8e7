import { fieldName } from '../../contracts/graphql-names';
import { isVisibleIn } from '../blocks/placement';
import { conventionalFields, type AddressConfig, type SiteConfig } from '../site-config';
import { pagePath, slugOf } from './paths';

/** An entry as the Management API and webhooks give it: each field by locale. */
export interface PublishedEntry {
  sys: { id: string; publishedVersion?: number };
  fields?: Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>;
}

/** An entry's path in each locale, in the order of the site's locales. */
export function pathsOf(
  { fields = {} }: PublishedEntry,
  route: AddressConfig,
  { locales }: SiteConfig,
): (string | undefined)[] {
  const [{ code: defaultCode }] = locales;
  const { visibleLocales } = conventionalFields;
  const visibility = { [visibleLocales]: fields[visibleLocales]?.[defaultCode] };
  // The config has the names that views read, which differ from ids such as `url_slug`.
  const named = (name: string) =>
    Object.entries(fields).find(([id]) => fieldName(id) === name)?.[1];
  const slugIn = (code: string): unknown =>
    slugOf(route, (field) => named(field)?.[code] ?? named(field)?.[defaultCode]);
  return locales.map((locale) =>
    isVisibleIn(visibility, locale.code) ? pagePath(route, locale, slugIn(locale.code)) : undefined,
  );
}
