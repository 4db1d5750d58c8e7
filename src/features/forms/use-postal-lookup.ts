'use client';

import { useEffect, useEffectEvent, useState } from 'react';
import type { AddressSuggestion } from '../../portal/contracts/account-lookups';
import { callAccount } from '../session/call-account';

const pauseMilliseconds = 600;
const shortestCode = 3;

/** Gives the function to call as a postal code is typed. A failed lookup changes nothing. */
export function usePostalLookup(
  country: string,
  onFound: (address: AddressSuggestion) => void,
): (code: string) => void {
  const [wanted, setWanted] = useState({ codes: '', country });
  const found = useEffectEvent(onFound);

  useEffect(() => {
    if (wanted.codes.length < shortestCode) return;
    const request = new AbortController();
    const { signal } = request;
    async function lookUp(): Promise<void> {
      const outcome = await callAccount('GET /PostalCode', { query: wanted }, { signal });
      if (outcome.ok && outcome.data[0] && !signal.aborted) found(outcome.data[0]);
    }
    const timer = setTimeout(() => void lookUp(), pauseMilliseconds);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [wanted]);

  return (code) => setWanted({ codes: code.replace(/\s/g, '').slice(0, 20), country });
}
