// The site tells the account service whom it is asking for. It signs the address, so that nobody
// who reaches the service can claim one.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { isIPv6 } from 'node:net';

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

/** One subscriber has a whole /64 of IPv6 addresses, and so counts as one client. */
export function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*$/gi, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return groups.map((group) => parseInt(group, 16).toString(16)).join(':');
}
