import { createHmac } from 'node:crypto';

/** Shows the account service that counts of missing addresses come from the site. */
export function signatureOf(
  counts: readonly (readonly [string, number])[],
  secret: string,
): string {
  const text = `missing addresses ${JSON.stringify(counts)}`;
  return createHmac('sha256', secret).update(text).digest('base64url');
}
