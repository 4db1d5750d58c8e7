import { log, spend } from 'monomer/backend';
import { messageOf } from 'monomer/shared';
import { z } from 'zod';
import { postalQuery, type AddressSuggestion } from '../contracts/account-lookups';
import type { PortalHandler } from './services';
import type { PortalSettings } from './settings';

const patienceMs = 4000;
const lookupsPerClient = 200;

const text = z.string().catch('');
const place = z.object({
  street: text,
  neighborhood: text,
  city: text,
  state: text,
  state_code: text,
  province: text,
  country_code: text,
});
/** Places by code. With none, such services send an empty list for the object. */
const reply = z.object({ results: z.record(z.string(), z.array(place)).or(z.tuple([])) });

async function lookUp(
  service: NonNullable<PortalSettings['postalService']>,
  { codes, country }: z.infer<typeof postalQuery>,
): Promise<AddressSuggestion[]> {
  const url = new URL(service.url);
  const postalCode = codes.replace(/\s/g, '');
  for (const [name, value] of Object.entries({ apikey: service.key, codes: postalCode, country })) {
    if (value) url.searchParams.set(name, value);
  }
  const response = await fetch(url, { signal: AbortSignal.timeout(patienceMs) });
  if (!response.ok) throw new Error(`It answered ${response.status}.`);
  const places = Object.values(reply.parse(await response.json()).results).flat();
  return places.map(({ street, neighborhood, city, ...region }) => {
    const state = region.state || region.province;
    return {
      postalCode,
      street,
      neighborhood,
      city,
      state,
      stateCode: region.state_code,
      country: region.country_code,
      displayName: [street, neighborhood, city, state].filter(Boolean).join(', '),
    };
  });
}

/** With no service, or a failing one, there is no suggestion and the address is typed. */
export const postalCode: PortalHandler<'postalCode'> = async (call, { database, settings }) => {
  const query = call.query();
  if (!settings.postalService) return [];
  const subject = `lookups from ${call.caller.client}`;
  await database.write((sql) => spend(sql, [{ subject, most: lookupsPerClient, what: 'lookups' }]));
  return lookUp(settings.postalService, query).catch((error: unknown) => {
    log.warn({ cause: messageOf(error) }, 'A postal code could not be looked up');
    return [];
  });
};
