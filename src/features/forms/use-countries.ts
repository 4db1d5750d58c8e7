'use client';

import { fold } from 'monomer/shared';
import { useEffect, useState } from 'react';
import type { Country } from '../../portal/contracts/account-lookups';
import { callAccount, type Outcome } from '../session/call-account';
import { useFormSettings } from './form';

let request: Promise<Outcome<Country[]>> | undefined;

/**
 * Nothing while the list loads, and an empty list if it cannot be had. It loads once the form is in
 * use, or at once for a field that needs it to show its value.
 */
export function useCountries(isNeeded = false): Country[] | undefined {
  const [countries, setCountries] = useState<Country[]>();
  const isWanted = useFormSettings().isInUse || isNeeded;
  useEffect(() => {
    if (!isWanted) return;
    request ??= callAccount('GET /Countries', {});
    void request.then((outcome) => setCountries(outcome.ok ? outcome.data : []));
  }, [isWanted]);
  return countries;
}

function isOneOf(names: string[], text: string): boolean {
  return names.some((name) => fold(name) === fold(text));
}

export function findCountry(countries: Country[] | undefined, text: string): Country | undefined {
  return countries?.find(({ name, iso2, iso3 }) => isOneOf([name, iso2, iso3], text));
}

export function findState(country: Country | undefined, text: string): string | undefined {
  if (!text) return undefined;
  return country?.states.find(({ name, state_code }) => isOneOf([name, state_code], text))?.name;
}
