'use client';

import { settleKey, unansweredKey } from 'monomer/caller';
import { useRef } from 'react';
import { callAccount } from '../session/call-account';

/** `callAccount`, with one idempotency key for as long as the same request is being retried. */
export function useSend(): typeof callAccount {
  const attempt = useRef<{ content: string; key: string }>(undefined);
  return async (route, input) => {
    const content = JSON.stringify([route, input]);
    // The server tells requests apart by their content too, so a changed one may keep its key.
    if (attempt.current?.content !== content) {
      attempt.current = { content, key: unansweredKey(route) };
    }
    const outcome = await callAccount(route, input, { idempotencyKey: attempt.current.key });
    if (!outcome.ok) return outcome;
    attempt.current = undefined;
    settleKey(route);
    return outcome;
  };
}
