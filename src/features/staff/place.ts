// For the server alone: the list of countries is large.
import countries from 'country-region-data/data.json';
import type { Locale } from '../../messages';
import { joined } from './names';

/** Countries are stored by their English names. One that the list lacks stays as it was typed. */
export function placeOf(
  parts: (string | undefined)[],
  country: string | undefined,
  locale: Locale,
): string {
  const code = countries.find(({ countryName }) => countryName === country)?.countryShortCode;
  const name = code ? new Intl.DisplayNames(locale, { type: 'region' }).of(code) : country;
  return joined(...parts, name);
}
