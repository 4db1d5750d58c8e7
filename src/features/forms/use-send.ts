'use client';

import { useRef } from 'react';
import { callAccount } from '../session/call-account';

function randomKey(): string {
  // `randomUUID` is missing from pages that are served without HTTPS.
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** `callAccount`, with one idempotency key for as long as the same request is being retried. */
export function useSend(): typeof callAccount {
  const attempt = useRef<{ content: string; key: string }>(undefined);
  return async (route, input) => {
    const content = JSON.stringify([route, input]);
    if (attempt.current?.content !== content) attempt.current = { content, key: randomKey() };
    const outcome = await callAccount(route, input, { idempotencyKey: attempt.current.key });
    if (outcome.ok) attempt.current = undefined;
    return outcome;
  };
}
