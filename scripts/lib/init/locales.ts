// A new site's locales, from the command line or from an export.
import type { LocaleConfig, SiteConfig } from '../../../src/monomer/engine/site-config';
import { upperFirst } from '../../../src/monomer/shared/graphql-names';
import { UserError } from '../../../src/monomer/shared/user-error';
import type { Space } from './space';

export function languageOf(code: string): string {
  return code.replace(/[-_].*/, '').toLowerCase();
}

function isAlone(code: string, codes: readonly string[]): boolean {
  return codes.filter((other) => languageOf(other) === languageOf(code)).length === 1;
}

/** Its name in its own language, with the region only where the site has that language twice. */
function nativeName(code: string, codes: readonly string[]): string | undefined {
  if (!/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/.test(code)) return undefined;
  if (Intl.DisplayNames.supportedLocalesOf(code).length === 0) return undefined;
  const names = new Intl.DisplayNames(code, { type: 'language', languageDisplay: 'standard' });
  return upperFirst(names.of(isAlone(code, codes) ? languageOf(code) : code) ?? code);
}

function localeOf(code: string, codes: readonly string[], name = code): LocaleConfig {
  const short = (isAlone(code, codes) ? languageOf(code) : code).toLowerCase();
  return { code, name: nativeName(code, codes) ?? name, prefix: code === codes[0] ? '' : short };
}

function canonical(typed: string): string {
  const refusal = new UserError(
    `"${typed}" is no locale code. Write a language with or without its region, as in --locales en-US,de.`,
  );
  const tag = typed.replaceAll('_', '-');
  if (!/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag)) throw refusal;
  const { baseName, language, region } = new Intl.Locale(tag);
  const knows = (type: 'language' | 'region', part: string): boolean =>
    new Intl.DisplayNames('en', { type, fallback: 'none' }).of(part) !== undefined;
  if (!knows('language', language) || (region && !knows('region', region))) throw refusal;
  return baseName;
}

/** The first is the default. */
export function typedLocales(typed: string): SiteConfig['locales'] {
  const [first = '', ...others] = typed.split(',').map((code) => canonical(code.trim()));
  const codes = [first, ...others];
  const twice = codes.find((code, at) => codes.indexOf(code) !== at);
  if (twice) throw new UserError(`--locales names ${twice} twice.`);
  return [localeOf(first, codes), ...others.map((code) => localeOf(code, codes))];
}

export function localesOf({ locales }: Space): SiteConfig['locales'] {
  const served = locales.filter((locale) => locale.contentDeliveryApi !== false);
  const standard = served.find((locale) => locale.default) ?? served[0] ?? { code: 'en-US' };
  const others = served.filter(({ code }) => code !== standard.code);
  const codes = [standard, ...others].map(({ code }) => code);
  // The import has refused a circle. A locale that the site does not show is passed over.
  const fallbackOf = (code: string): string | null => {
    const next = locales.find((locale) => locale.code === code)?.fallbackCode ?? null;
    return next === null || codes.includes(next) ? next : fallbackOf(next);
  };
  return [
    localeOf(standard.code, codes, standard.name),
    ...others.map(({ code, name }) => {
      const fallback = fallbackOf(code);
      return { ...localeOf(code, codes, name), ...(fallback !== standard.code && { fallback }) };
    }),
  ];
}
