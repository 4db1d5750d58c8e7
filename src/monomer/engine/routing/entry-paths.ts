import type { ContentType } from '../../shared/content-type';
import { fieldName } from '../../shared/graphql-names';
import type { SiteModel } from '../content/model';
import { isVisibleIn } from '../content/placement';
import { pagePath, slugOf } from '../paths';
import {
  conventionalFields,
  fallbackChain,
  type AddressConfig,
  type SiteConfig,
} from '../site-config';

/** An entry as the Management API and webhooks give it: each field by locale. */
export interface PublishedEntry {
  sys: {
    id: string;
    publishedVersion?: number;
    contentType?: { sys: { id: string } };
    fieldStatus?: Readonly<Record<string, Readonly<Record<string, string>> | undefined>>;
  };
  fields?: Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>;
}

/** A field that is not translated has one value for every locale, whatever their fallbacks. */
export interface TranslatedSite extends SiteConfig {
  isTranslated?: (typeId: string, name: string) => boolean;
}

/** The site with what the CMS's content types say of its fields. */
export function withStoredTypes(config: SiteConfig, types: readonly ContentType[]): TranslatedSite {
  const isTranslated = (typeId: string, name: string): boolean =>
    types.some(
      ({ sys, fields }) =>
        sys.id === typeId &&
        fields.some(({ id, localized }) => localized && fieldName(id) === name),
    );
  return { ...config, isTranslated };
}

/** The same, from the generated model. */
export function withGeneratedTypes({ config, model }: SiteModel): TranslatedSite {
  return {
    ...config,
    isTranslated: (typeId, name) => model[typeId]?.translated?.includes(name) ?? false,
  };
}

/** A field's value in a locale, by the name that views read: `url_slug` is `urlSlug`. */
export function valueIn(
  { sys, fields = {} }: PublishedEntry,
  name: string,
  locale: string,
  site: TranslatedSite,
): unknown {
  const values = Object.entries(fields).find(([id]) => fieldName(id) === name)?.[1];
  const chain = fallbackChain(locale, site);
  const [{ code: standard }] = site.locales;
  if (!chain.includes(standard) && !site.isTranslated?.(sys.contentType?.sys.id ?? '', name)) {
    chain.push(standard);
  }
  return chain.map((code) => values?.[code] ?? undefined).find((value) => value !== undefined);
}

/** An entry's path in each locale, in the order of the site's locales. */
export function pathsOf(
  entry: PublishedEntry,
  route: AddressConfig,
  config: TranslatedSite,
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
