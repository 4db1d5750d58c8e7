import { createRequire } from 'node:module';
import type { Country } from '../contracts/account-lookups';
import { alpha3 } from './alpha-3';

interface Packaged {
  countryName: string;
  countryShortCode: string;
  regions: { name: string; shortCode?: string }[];
}

function readCountries(): Country[] {
  const packaged: Packaged[] = createRequire(import.meta.url)('country-region-data/data.json');
  return packaged.map(({ countryName, countryShortCode, regions }) => ({
    name: countryName,
    iso2: countryShortCode,
    iso3: alpha3(countryShortCode),
    states: regions.map(({ name, shortCode = '' }) => ({ name, state_code: shortCode })),
  }));
}

let json: string | undefined;

export function countries(): Response {
  json ??= JSON.stringify(readCountries());
  const headers = { 'content-type': 'application/json', 'cache-control': 'public, max-age=86400' };
  return new Response(json, { headers });
}
