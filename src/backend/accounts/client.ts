import { isIPv6 } from 'node:net';
import { z } from 'zod';
import { vouchedAddress } from '../../contracts/client-address';

const nodeBindings = z.object({
  incoming: z.object({ socket: z.object({ remoteAddress: z.string() }) }),
});

/** One subscriber has a whole /64 of IPv6 addresses, and so counts as one client. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*$/gi, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return groups.map((group) => parseInt(group, 16).toString(16)).join(':');
}

/** The address that the site vouches for, else that of the connection. */
export function clientOf({ headers }: Request, bindings: unknown, secret: string): string {
  const peer = nodeBindings.safeParse(bindings).data?.incoming.socket.remoteAddress;
  return networkOf(vouchedAddress(headers, secret) ?? peer ?? '');
}
