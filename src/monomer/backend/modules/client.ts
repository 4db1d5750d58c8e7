import { z } from 'zod';
import { networkOf, vouchedAddress } from '../../shared/client-address';

const nodeBindings = z.object({
  incoming: z.object({ socket: z.object({ remoteAddress: z.string() }) }),
});

/** The address that the site vouches for, else that of the connection. */
export function clientOf({ headers }: Request, bindings: unknown, secret: string): string {
  const peer = nodeBindings.safeParse(bindings).data?.incoming.socket.remoteAddress;
  return networkOf(vouchedAddress(headers, secret) ?? peer ?? '');
}
