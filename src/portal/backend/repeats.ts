import { digest, refusal } from 'monomer/backend';

const longestKey = 200;

/**
 * Equal for a request that is sent again with its `Idempotency-Key`, and null without one. A record
 * keeps it, and is looked for in the transaction that would store a second.
 */
export function requestHash(
  { request }: { request: Request },
  ...identity: unknown[]
): string | null {
  const key = request.headers.get('idempotency-key');
  if (!key) return null;
  if (key.length <= longestKey) return digest(JSON.stringify([key, ...identity]));
  throw refusal(400, 'Idempotency-Key', `The key may have ${longestKey} characters.`);
}
