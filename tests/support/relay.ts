import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

interface Exchange {
  url: string;
  operation: string;
  body: Buffer;
  answer: Buffer;
}

const unaltered: (exchange: Exchange) => { status?: number; json: unknown } | undefined = () =>
  undefined;

type Answerer = (call: {
  method: string;
  url: string;
  body: string;
}) => Response | undefined | Promise<Response | undefined>;

const passes: Answerer = () => undefined;

/** Stands between the site and the real backend, to count, fail or hold back GraphQL requests. */
export async function startRelay(backendOrigin: string) {
  const server = createServer(async (incoming, outgoing) => {
    const body = await buffer(incoming);
    const isQuery = incoming.url!.startsWith('/content/');
    const operation: string = isQuery ? JSON.parse(body.toString()).operationName : '';
    // The indexer reads at times of its own.
    if (isQuery && !operation.startsWith('Index')) relay.operations.push(operation);
    if (relay.fails(operation)) return incoming.socket.destroy();

    const { method = 'GET', url = '', headers } = incoming;
    const own = await relay.answers({ method, url, body: body.toString() });
    if (own) {
      const type = { 'content-type': 'application/json' };
      return outgoing.writeHead(own.status, type).end(await own.text());
    }
    request(backendOrigin + incoming.url, { method, headers, agent: false }, async (reply) => {
      const answer = await buffer(reply);
      await relay.beforeReply(operation);
      const other = relay.alter({ url: incoming.url!, operation, body, answer });
      if (!other) return outgoing.writeHead(reply.statusCode!, reply.headers).end(answer);
      const json = { 'content-type': 'application/json' };
      outgoing.writeHead(other.status ?? 200, json).end(JSON.stringify(other.json));
    })
      .on('error', () => incoming.socket.destroy())
      .end(body);
  });
  // On a busy machine, closing an idle connection can race with its reuse, here and upstream.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const relay = {
    port: (server.address() as AddressInfo).port,
    operations: [] as string[],
    fails: (() => false) as (operation: string) => boolean,
    beforeReply: (() => {}) as (operation: string) => unknown,
    /** May answer in the backend's place, as a hosted service that differs from it would. */
    alter: unaltered,
    /** A response given here is sent, and the backend never gets the request. */
    answers: passes,
    /** Holds back every reply until the function that it gives is called. */
    hang() {
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      relay.beforeReply = () => released;
      return release;
    },
    reset() {
      const usual = { fails: () => false, beforeReply: () => {}, alter: unaltered };
      Object.assign(relay, { operations: [], answers: passes, ...usual });
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return relay;
}
