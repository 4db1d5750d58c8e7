// The clients of the CMS and of search, over a network that delays, refuses and loses requests.
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parse } from 'graphql';
import { expect, onTestFinished, test } from 'vitest';
import { applyPlan } from '../../src/features/product-import/apply';
import { parseProducts } from '../../src/features/product-import/parse-products';
import { planImport } from '../../src/features/product-import/plan';
import { readCatalogue } from '../../src/features/product-import/stored';
import { ContentClient } from '../../src/monomer/engine/content/client';
import { managementClient } from '../../src/monomer/engine/management';
import { searchClient } from '../../src/monomer/engine/search-client';
import { allEntries, everyPage, stateOf } from '../../src/monomer/engine/stored-entries';
import { fetchPatiently, visitorPatience } from '../../src/monomer/shared/retrying';
import { searchKeys, type TestBackend } from '../support/backend';
import { startMigrated } from '../support/migrated';
import { startEmptyQuimora } from '../support/quimora';
import { faults, seededFaults, startUnsteadyRelay } from '../support/unsteady-relay';

const seeds = process.env.FULL_TESTS ? [1, 2, 3, 4, 5, 6] : [1];

async function through(backend: Pick<TestBackend, 'origin' | 'connection' | 'tokens' | 'close'>) {
  const relay = await startUnsteadyRelay(backend.origin);
  onTestFinished(() => (relay.close(), backend.close()));
  const { origin } = relay;
  const connection = { ...backend.connection, managementOrigin: origin, graphqlOrigin: origin };
  return { relay, connection, management: managementClient(connection, backend.tokens.management) };
}

async function mock(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test('a 429 is waited out for as long as it asks, unless that is too long', async () => {
  const arrivals: number[] = [];
  const origin = await mock(({ url }, reply) => {
    const status = arrivals.push(Date.now()) === 2 ? 200 : 429;
    reply.writeHead(status, { 'x-contentful-ratelimit-reset': url!.slice(1) }).end('{}');
  });
  const call = { method: 'POST', isRepeatable: false };
  expect((await fetchPatiently(`${origin}/0.3`, call)).status).toBe(200);
  expect(arrivals[1]! - arrivals[0]!).toBeGreaterThanOrEqual(300);
  expect((await fetchPatiently(`${origin}/3600`, call)).status).toBe(429);
  expect(arrivals).toHaveLength(3);
});

test('a reply that never ends is given up', async () => {
  const origin = await mock((_request, reply) => reply.write('{'));
  const patience = { ...visitorPatience, tryMilliseconds: 100, failures: 1 };
  await expect(fetchPatiently(origin, { isRepeatable: true, patience })).rejects.toThrow('100 ms');
});

test('a blank reply is not taken for a file, but an empty file is', async () => {
  const types = [undefined, 'text/plain'];
  const origin = await mock((_request, reply) => {
    const type = types.shift();
    if (type) reply.setHeader('content-type', type);
    reply.end();
  });
  const { headers } = await fetchPatiently(origin, { isRepeatable: true, streams: true });
  expect(headers.get('content-type')).toBe('text/plain');
});

test('a small file that is cut short is asked for again', async () => {
  let tries = 0;
  const origin = await mock((_request, reply) => {
    reply.writeHead(200, { 'content-type': 'text/plain', 'content-length': 5 });
    if (++tries === 1) reply.write('wh', () => reply.destroy());
    else reply.end('whole');
  });
  const file = await fetchPatiently(origin, { isRepeatable: true, streams: true });
  expect([await file.text(), tries]).toEqual(['whole', 2]);
});

test('a page of entries that is too big for one reply is asked for in halves', async () => {
  const all = Array.from({ length: 300 }, (_, index) => index);
  const found = await everyPage(async ({ query: { skip, limit } }) => {
    if (limit > 130) throw new Error('{"message":"Response size too big."}');
    return { total: all.length, items: all.slice(skip, skip + limit) };
  });
  expect(found).toEqual(all);
});

test('each fault is outlived by reads, and by writes that happen once', async () => {
  const space = await startMigrated();
  const { relay, connection, management } = await through(space);
  const { entry } = management;
  const content = new ContentClient(connection, space.tokens.delivery);
  const search = searchClient({ ...relay, appId: searchKeys.appId, key: searchKeys.adminKey });
  const query = parse('query Names { productCollection { items { name } } }');

  for (const fault of faults) {
    const address = { entryId: 'a' };
    const struck = <Reply>(call: () => Promise<Reply>) => (relay.strike(/^/, fault), call());
    const fields = { name: { en: fault } };
    const made = await struck(() =>
      entry.createWithId({ ...address, contentTypeId: 'product' }, { fields: {} }),
    );
    const saved = await struck(() => entry.update(address, { ...made, fields }));
    expect((await struck(() => entry.publish(address, saved))).sys.version).toBe(3);
    const reply = await struck(() => content.query(query));
    expect(reply.isStale).toBeUndefined();
    expect(reply.data).toMatchObject({ productCollection: { items: [{ name: fault }] } });
    expect((await struck(() => entry.unpublish(address))).sys.version).toBe(4);
    await struck(() => entry.delete(address));
    expect(await space.read('name')).toEqual({});
    await struck(() => search.saveObjects({ indexName: 'all', objects: [{ objectID: fault }] }));
  }
  expect((await search.searchSingleIndex({ indexName: 'all' })).nbHits).toBe(faults.length);

  relay.strike(/^POST/, '429', 'lost reply');
  await expect(entry.create({ contentTypeId: 'product' }, { fields: {} })).rejects.toThrow();
  expect(Object.keys(await space.read('name'))).toHaveLength(1);

  await space.add('b', 'draft');
  const stale = await entry.get({ entryId: 'b' });
  await space.edit('b', { slogan: 'Theirs' });
  relay.strike(/^PUT/, 'dropped');
  const mine = { ...stale, fields: { slogan: { en: 'Mine' } } };
  await expect(entry.update({ entryId: 'b' }, mine)).rejects.toMatchObject({
    name: 'VersionMismatch',
  });
});

test.each(seeds)('migrations change each entry once (seed %i)', async (seed) => {
  const space = await startMigrated();
  await Promise.all([space.add('a', 'published'), space.add('b', 'draft')]);
  const { relay, management } = await through(space);
  relay.faultFor = seededFaults(seed, 0.3);
  await space.apply(
    [
      (migration) => {
        migration.editContentType('product').createField('cry', { name: 'Cry', type: 'Symbol' });
        migration.transformEntries({
          contentType: 'product',
          from: ['slogan'],
          to: ['slogan'],
          transformEntryForLocale: ({ slogan }, locale) => ({ slogan: `${slogan[locale]}!` }),
        });
      },
    ],
    { management },
  );
  expect(await space.read('slogan')).toEqual({ a: ['published', 'a!'], b: ['draft', 'b!'] });
  expect(relay.seen.filter(({ fault }) => fault).length).toBeGreaterThan(5);
});

test.each(seeds)('a product import writes each product once (seed %i)', async (seed) => {
  const { backend, close } = await startEmptyQuimora();
  const { relay, management } = await through({ ...backend, close });
  relay.faultFor = seededFaults(seed, 0.3);
  const rows = Array.from({ length: 12 }, (_, index) => `A${index};Oil ${index};Emollient`);
  const file = parseProducts(Buffer.from(['sku;productName;productClass', ...rows].join('\n')));
  await applyPlan(management, planImport(file, (await readCatalogue(management))!), () => {});

  const products = await allEntries(backend.management, { content_type: 'product' });
  expect(products.map((it) => [stateOf(it), it.sys.version])).toEqual(
    rows.map(() => ['published', 2]),
  );
  expect(relay.seen.filter(({ fault }) => fault).length).toBeGreaterThan(5);
});
