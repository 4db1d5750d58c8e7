import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { readConnection } from '../../src/monomer/engine/connection';
import { managementClient } from '../../src/monomer/engine/management';
import { startMigrated } from '../support/migrated';
import { startRelay } from '../support/relay';

/** Stands before the backend, and answers the first try of each write to entry `a` with a 429. */
async function startLimiter(backendOrigin: string) {
  const refused: string[] = [];
  const server = createServer((incoming, outgoing) => {
    const { method, headers, url = '' } = incoming;
    const [write] = url.match(/\/entries\/a(\/published)?$/) ?? [];
    if (method === 'PUT' && write && !refused.includes(write)) {
      refused.push(write);
      outgoing.writeHead(429, {
        'content-type': 'application/json',
        'x-contentful-ratelimit-reset': '0',
      });
      outgoing.end(JSON.stringify({ sys: { type: 'Error', id: 'RateLimitExceeded' } }));
      return;
    }
    const onward = request(backendOrigin + url, { method, headers, agent: false }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers)),
    );
    incoming.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { refused, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test('a transform survives a 429, and changes each entry once', async () => {
  const space = await startMigrated();
  onTestFinished(() => space.close());
  await Promise.all([space.add('a', 'published'), space.add('b', 'draft')]);
  const { origin, refused } = await startLimiter(space.origin);
  const connection = { ...space.connection, managementOrigin: origin };

  await space.apply(
    [
      (migration) =>
        migration.transformEntries({
          contentType: 'product',
          from: ['slogan'],
          to: ['slogan'],
          transformEntryForLocale: ({ slogan }, locale) => ({ slogan: `${slogan[locale]}!` }),
        }),
    ],
    { management: managementClient(connection, space.tokens.management) },
  );
  expect(refused).toEqual(['/entries/a', '/entries/a/published']);
  expect(await space.read('slogan')).toEqual({ a: ['published', 'a!'], b: ['draft', 'b!'] });
});

test('calls to a CMS with a limit stay within it, across clients', async () => {
  const space = await startMigrated();
  const relay = await startRelay(space.origin);
  onTestFinished(() => (relay.close(), space.close()));
  const arrivals: number[] = [];
  relay.answers = () => void arrivals.push(performance.now());
  const hosted = readConnection({
    CONTENTFUL_DOMAIN: 'contentful.com',
    CONTENTFUL_SPACE_ID: 'local',
  });
  const connection = { ...hosted, managementOrigin: `http://127.0.0.1:${relay.port}` };
  const create = () =>
    managementClient(connection, space.tokens.management).entry.create(
      { contentTypeId: 'product' },
      { fields: {} },
    );

  const start = performance.now();
  await Promise.all(Array.from({ length: 15 }, create));
  expect(arrivals[7]! - start).toBeGreaterThan(1000);
  expect(arrivals[14]! - start).toBeGreaterThan(2000);
  expect(space.connection.managementPerSecond).toBeUndefined();
});
