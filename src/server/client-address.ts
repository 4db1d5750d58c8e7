import { isIP } from 'node:net';
import { UserError } from '../contracts/user-error';

/** How many proxies of the operator's own stand before this server. */
export function readTrustedProxies(value = ''): number {
  if (/^\d?$/.test(value)) return Number(value);
  throw new UserError('TRUSTED_PROXIES must be the number of proxies before the site, such as 1.');
}

/** Each proxy appends the address that it saw. Anything further left is the client's own claim. */
export function clientAddress(peer: string, forwardedFor: string, trustedProxies: number): string {
  if (trustedProxies === 0) return peer;
  const hops = [...forwardedFor.split(','), peer].map((hop) => hop.trim());
  // Some proxies add the port.
  const hop = hops.at(-1 - trustedProxies)?.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return hop && isIP(hop) ? hop : peer;
}
