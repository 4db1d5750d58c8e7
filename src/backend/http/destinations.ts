// Where the backend may fetch a file from, when an export or an asset names its address.
import { lookup } from 'node:dns/promises';
import { BlockList, isIPv6 } from 'node:net';

function networks(...subnets: string[]): (address: string) => boolean {
  const list = new BlockList();
  const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');
  for (const [network = '', prefix] of subnets.map((subnet) => subnet.split('/'))) {
    list.addSubnet(network, Number(prefix), familyOf(network));
  }
  return (address) => list.check(address, familyOf(address));
}

const isLinkLocal = networks('169.254.0.0/16', 'fe80::/10');
const isPrivate = networks(
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'],
  ...['::/127', 'fc00::/7'],
);

async function addressesOf(url: string | URL): Promise<string[]> {
  const found = await lookup(new URL(url).hostname.replace(/^\[|\]$/g, ''), { all: true });
  return found.map(({ address }) => address);
}

/**
 * Throws for a link-local address, where clouds keep their credentials, and for a private one that
 * a redirect leads to. One that was asked for by name passes, since exports of this backend hold such.
 */
export async function refuseInnerAddress(url: string | URL, asked: string | URL): Promise<void> {
  const { protocol, origin } = new URL(url);
  if (!/^https?:$/.test(protocol)) throw new Error('Only http and https addresses are fetched.');
  const addresses = await addressesOf(url);
  if (addresses.some(isLinkLocal)) throw new Error('Link-local addresses are not fetched.');
  if (origin !== new URL(asked).origin && addresses.some(isPrivate)) {
    throw new Error('It redirects to a private address, which is not followed.');
  }
}
