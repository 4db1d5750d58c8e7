import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { UserError } from '../../shared/user-error';

/** Who is asking, as far as this server can know it. */
export interface Client {
  address: string;
  /** Its own connection, to the first proxy, has TLS. */
  isSecure: boolean;
  /** A program on this machine that names no visitor, such as the backend. */
  isLocal: boolean;
}

/** What a program on this machine connects from, whichever loopback address it calls. */
const ownAddresses = ['127.0.0.1', '::1', '::ffff:127.0.0.1'];

/** How many proxies of the operator's own stand before this server, if that is given. */
export function readTrustedProxies(value = ''): number | undefined {
  if (/^\d?$/.test(value)) return value ? Number(value) : undefined;
  throw new UserError('TRUSTED_PROXIES must be the number of proxies before the site, such as 1.');
}

/** Each proxy appends the address that it saw. Anything further left is the client's own claim. */
function hopIn(header: IncomingHttpHeaders[string], proxies: number): string | undefined {
  const hop = String(header ?? '')
    .split(',')
    .at(-proxies);
  // Some proxies add the port.
  const address = hop?.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return address && isIP(address) ? address : undefined;
}

/** A proxy sets either header or both, and passes on the client's own in place of the other. */
function namedByLocalProxy(headers: IncomingHttpHeaders): string | undefined {
  const claims = [headers['x-forwarded-for'], headers['x-real-ip']].filter(Boolean);
  const named = new Set(claims.map((claim) => hopIn(claim, 1)));
  return named.size === 1 ? [...named][0] : undefined;
}

/** With no number of proxies, only one on this machine is believed. */
export function clientOf(peer: string, headers: IncomingHttpHeaders, proxies?: number): Client {
  const isHere = ownAddresses.includes(peer);
  const isTrusted = proxies === undefined ? isHere : proxies > 0;
  if (!isTrusted) return { address: peer, isSecure: false, isLocal: isHere };
  const named = proxies ? hopIn(headers['x-forwarded-for'], proxies) : namedByLocalProxy(headers);
  const isForwarded = 'x-forwarded-for' in headers || 'x-real-ip' in headers;
  return {
    address: named ?? peer,
    isSecure: /^https\b/i.test(String(headers['x-forwarded-proto'])),
    isLocal: isHere && !isForwarded,
  };
}
