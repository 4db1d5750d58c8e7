// Where the backend may send a request whose address came from an editor or a file.
import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Agent, fetch, type RequestInit, type Response } from 'undici';
import { isLoopback } from '../../shared/loopback';
import { UserError } from '../../shared/user-error';

export class PrivateHostError extends Error {
  constructor(host: string) {
    super(`${host} is a private host. To allow it, add it to PRIVATE_HOSTS.`);
  }
}

/** Anything but an ordinary address of the internet, also when it is wrapped in IPv6. */
export function isPrivateAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  if (parsed.range() === 'rfc6052') {
    // Through NAT64, which is how an IPv6 network reaches public IPv4 hosts too.
    return isPrivateAddress(parsed.toByteArray().slice(12).join('.'));
  }
  const isGlobal = parsed.kind() === 'ipv4' || parsed.match(ipaddr.parse('2000::'), 3);
  return !isGlobal || parsed.range() !== 'unicast';
}

/** The socket gets the very addresses that were checked, so a name cannot change in between. */
const publicLookup: LookupFunction = (hostname, options, done) => {
  lookup(hostname, { ...options, all: true }, (error, found) => {
    const [first] = error ? [] : found;
    if (!first) return done(error, []);
    if (found.some(({ address }) => isPrivateAddress(address))) {
      return done(new PrivateHostError(hostname), []);
    }
    return options.all ? done(null, found) : done(null, first.address, first.family);
  });
};

const toPublicHosts = new Agent({ connect: { lookup: publicLookup } });
const toAnyHost = new Agent();

function portOf({ port, protocol }: URL): string {
  return port || (protocol === 'https:' ? '443' : '80');
}

/** A host, which stands for all of its ports, a host and port, or an origin. */
function parseHost(typed: string): { hostname: string; port?: string } {
  const isOrigin = /^https?:\/\//i.test(typed);
  const url = URL.parse(isOrigin ? typed : `http://${typed}`);
  if (!url || (!isOrigin && /[/*]/.test(typed))) {
    throw new UserError(
      `PRIVATE_HOSTS has "${typed}". List hosts, such as ci.internal or 10.0.0.5:8080.`,
    );
  }
  return {
    hostname: url.hostname,
    port: isOrigin || /:\d+$/.test(typed) ? portOf(url) : undefined,
  };
}

export class Destinations {
  private readonly allowed: ReturnType<typeof parseHost>[];

  /** `own` are the origins of the site itself. */
  constructor(own: readonly string[] = [], listed = process.env.PRIVATE_HOSTS ?? '') {
    this.allowed = [...own, ...listed.split(/[\s,]+/)].filter(Boolean).map(parseHost);
  }

  /** What can be told with no look-up. */
  isPlainlyRefused(url: URL): boolean {
    const host = url.hostname.replace(/^\[|\]$|\.$/g, '');
    return !this.allows(url) && (ipaddr.isValid(host) ? isPrivateAddress(host) : isLoopback(host));
  }

  /** Follows no redirect, since each address needs its own check. */
  async fetch(url: URL, init: RequestInit): Promise<Response> {
    if (!/^https?:$/.test(url.protocol))
      throw new Error('Only http and https addresses are fetched.');
    if (this.isPlainlyRefused(url)) throw new PrivateHostError(url.host);
    const dispatcher = this.allows(url) ? toAnyHost : toPublicHosts;
    return fetch(url, { ...init, dispatcher, redirect: 'manual' });
  }

  private allows(url: URL): boolean {
    return this.allowed.some(
      ({ hostname, port = portOf(url) }) => hostname === url.hostname && port === portOf(url),
    );
  }
}
