import { once } from 'node:events';
import { createServer, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { requestIdHeader } from '../../src/monomer/shared/request-id';

/** The first four strike before the backend hears of the request, the others after it has acted. */
export const faults = ['429', '503', 'dropped', 'empty', 'lost reply', 'cut reply'] as const;
export type Fault = (typeof faults)[number];

const early: Partial<Record<Fault, (reply: ServerResponse) => unknown>> = {
  429: (reply) =>
    reply
      .writeHead(429, { 'x-contentful-ratelimit-reset': '0' })
      .end('{"sys":{"type":"Error","id":"RateLimitExceeded"}}'),
  503: (reply) => reply.writeHead(503).end('<h1>Service Unavailable</h1>'),
  dropped: (reply) => reply.destroy(),
  empty: (reply) => reply.end(),
};

/** Strikes a seeded share of requests, and none more than twice in a row, so that patience wins. */
export function seededFaults(seed: number, share: number) {
  const draws = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 997 });
  const strikes = new Map<string, number>();
  let count = 0;
  return (call: string): Fault | undefined => {
    const draw = draws[count++ % draws.length]!;
    const before = strikes.get(call) ?? 0;
    const isStruck = draw < share * 1000 && before < 2;
    strikes.set(call, isStruck ? before + 1 : 0);
    return isStruck ? faults[draw % faults.length] : undefined;
  };
}

/**
 * Stands before a service as a bad network would. A call is named by method, address and body, and a
 * read by the id of the request that it serves.
 */
export async function startUnsteadyRelay(origin: string) {
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const body = await buffer(incoming).catch(() => Buffer.alloc(0));
    // Several requests may read the same at once, and each must meet no more than its own faults.
    const asker = method === 'GET' ? (headers[requestIdHeader] ?? '') : '';
    const fault = relay.faultFor(`${method} ${url} ${body}${asker}`);
    relay.seen.push({ call: `${method} ${url}`, fault });
    await sleep(relay.seen.length % 4 === 0 ? 15 : 0);
    if (fault && early[fault]) return early[fault](outgoing);

    request(origin + url, { method, headers, agent: false }, async (reply) => {
      const answer = await buffer(reply);
      if (fault === 'lost reply') return outgoing.destroy();
      outgoing.writeHead(reply.statusCode!, reply.headers);
      if (fault !== 'cut reply' || answer.length === 0) return outgoing.end(answer);
      outgoing.write(answer.subarray(0, answer.length / 2), () => outgoing.destroy());
    })
      .on('error', () => outgoing.destroy())
      .end(body);
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { port } = server.address() as AddressInfo;
  const relay = {
    port,
    origin: `http://127.0.0.1:${port}`,
    seen: [] as { call: string; fault?: Fault }[],
    faultFor: (() => undefined) as (call: string) => Fault | undefined,
    /** Strikes the next calls that match with these faults, in turn. */
    strike(pattern: RegExp, ...queue: Fault[]) {
      relay.faultFor = (call) => (pattern.test(call) ? queue.shift() : undefined);
    },
    close: () => server.close().closeAllConnections(),
  };
  return relay;
}
