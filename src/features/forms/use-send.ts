'use client';

import { useRef } from 'react';
import { callAccount, type AccountRequest, type Outcome } from '../auth/call-account';

function randomKey(): string {
  // `randomUUID` is missing from pages that are served without HTTPS.
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** `callAccount`, with one idempotency key for as long as the same request is being retried. */
export function useSend(): <Data = unknown>(request: AccountRequest) => Promise<Outcome<Data>> {
  const attempt = useRef<{ content: string; key: string }>(undefined);
  return async function send<Data>(request: AccountRequest): Promise<Outcome<Data>> {
    const content = JSON.stringify([request.path, request.body]);
    if (attempt.current?.content !== content) attempt.current = { content, key: randomKey() };
    const idempotencyKey = attempt.current.key;
    const outcome = await callAccount<Data>({ method: 'POST', ...request, idempotencyKey });
    if (outcome.ok) attempt.current = undefined;
    return outcome;
  };
}
