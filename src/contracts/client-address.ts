// The site tells the account service whom it is asking for. It signs the address, so that nobody
// who reaches the service can claim one.
import { createHmac, timingSafeEqual } from 'node:crypto';

function signature(address: string, secret: string): string {
  return createHmac('sha256', secret).update(`client address ${address}`).digest('hex');
}

export function vouchFor(address: string, secret: string): Record<string, string> {
  return { 'x-forwarded-for': address, 'x-client-signature': signature(address, secret) };
}

export function vouchedAddress(headers: Headers, secret: string | undefined): string | undefined {
  const address = headers.get('x-forwarded-for');
  if (!address || !secret) return undefined;
  const given = Buffer.from(headers.get('x-client-signature') ?? '');
  const expected = Buffer.from(signature(address, secret));
  return given.length === expected.length && timingSafeEqual(given, expected) ? address : undefined;
}
