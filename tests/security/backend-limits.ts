// The limits in docs/backend.md and docs/search.md, each passed by a client that has its token.
import { truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { withStore } from '../../scripts/lib/accounts';
import { link } from '../support/editor';
import { monomer } from '../support/programs';
import { announce, nested, postUntilAnswered } from './oversized';
import { expect, test, type ProductionSite } from './production-site';

const megabyte = 1024 * 1024;
const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));
const refusal = (status: number, cause: string) => ({
  status,
  text: expect.stringContaining(cause),
});

function clientOf({ backendOrigin, secrets }: ProductionSite, base: string, token?: string) {
  const headers = {
    authorization: `Bearer ${token}`,
    'x-algolia-application-id': secrets.ALGOLIA_APP_ID,
    'x-algolia-api-key': secrets.ALGOLIA_ADMIN_KEY,
    'x-contentful-content-type': 'card',
    'content-type': 'application/json',
  };
  const url = backendOrigin + base;
  async function send(method: string, path: string, sent?: unknown) {
    const body = typeof sent === 'string' ? sent : JSON.stringify(sent);
    const response = await fetch(url + path, { method, headers, body });
    return { status: response.status, text: await response.text() };
  }
  return { url, headers, send };
}

const managementOf = (site: ProductionSite) =>
  clientOf(site, '/spaces/local', site.secrets.CONTENTFUL_MANAGEMENT_TOKEN);

async function addType({ management }: ProductionSite, contentTypeId: string, field: object) {
  const fields = [
    { id: 't', name: 't', type: 'Text', required: false, localized: false, ...field },
  ];
  const body = { name: contentTypeId, fields };
  const type = await management.contentType.createWithId({ contentTypeId }, body);
  await management.contentType.publish({ contentTypeId }, type);
}

test('GraphQL: the request, its cost and nesting, and the response', async ({ site }) => {
  const client = clientOf(site, '/content/v1/spaces/local', site.secrets.CONTENTFUL_DELIVERY_TOKEN);
  const ask = (query: string, variables = {}) => client.send('POST', '', { query, variables });
  const cards = (where: string) => `{cardCollection(where:${where}){total}}`;
  await addType(site, 'essay', {});
  const { sys } = await site.editor.publish('essay', { t: 'x'.repeat(50_000) });
  const doubling = times(100, (n) => `fragment F${n} on Query{...F${n + 1} ...F${n + 1}}`);

  expect(await postUntilAnswered(client.url, client.headers)).toBe(400);
  expect(await ask(`{__typename}${' '.repeat(8192)}`)).toEqual(refusal(400, 'QUERY_TOO_BIG'));
  expect(
    await ask('{cardCollection(limit:1000){items{linkedFrom{entryCollection{total}}}}}'),
  ).toEqual(refusal(400, 'TOO_COMPLEX_QUERY'));
  expect(await ask('{cardCollection(limit:1001){total}}')).toEqual(refusal(400, '1000'));
  expect(await ask(cards(`${'{OR:['.repeat(10)}{title:"a"}${']}'.repeat(10)}`))).toEqual(
    refusal(400, '8 deep'),
  );
  expect(await ask(cards(`{OR:[${times(301, () => '{title:"a"}')}]}`))).toEqual(
    refusal(400, '300 conditions'),
  );
  expect(await ask('{__typename}', JSON.parse(nested(102)))).toEqual(refusal(400, '100 deep'));
  expect(await ask(`{essay(id:"${sys.id}"){${times(900, (n) => `a${n}:t`)}}}`)).toEqual(
    refusal(400, 'RESPONSE_TOO_BIG'),
  );
  // Followed naively, these fragments would be 2^100 fields.
  const { status } = await ask(`{...F0}${doubling.join('')}fragment F100 on Query{__typename}`);
  expect(status).toBeLessThan(500);
});

test('the Management API: bodies, nesting, fields, values and patterns', async ({ site }) => {
  const { url, headers, send } = managementOf(site);
  const { editor } = site;
  const fields = times(51, (n) => ({ id: `f${n}`, name: 'Field', type: 'Symbol' }));
  const blocks = times(1001, (n) => link({ sys: { id: `block${n}` } }));
  await addType(site, 'code', { validations: [{ regexp: { pattern: '^(a+)+$' } }] });

  expect(await postUntilAnswered(`${url}/entries`, headers)).toBe(413);
  expect(await announce(`${url}/uploads`, 1000 * megabyte + 1, headers).status).toBe(413);
  expect(await postUntilAnswered(`${site.backendOrigin}/api/Account/Login`)).toBe(413);
  expect(await send('POST', '/entries', nested(150_000))).toEqual(refusal(400, '100 deep'));
  expect(await send('GET', '/entries?limit=1001')).toEqual(refusal(400, '1000'));
  expect(await send('PUT', '/content_types/wide', { name: 'Wide', fields })).toEqual(
    refusal(422, '50'),
  );
  await expect(editor.draft('page', { slug: 'a'.repeat(257) })).rejects.toThrow('256');
  await expect(editor.draft('code', { t: 'a'.repeat(50_001) })).rejects.toThrow('50000');
  await expect(editor.draft('page', { blocks })).rejects.toThrow('1000');
  await expect(editor.publish('code', { t: `${'a'.repeat(100)}!` })).rejects.toThrow('regexp');
});

test('search: records, queries and filters', async ({ site }) => {
  const { url, headers, send } = clientOf(site, '/1/indexes');
  const save = (record: string) =>
    send('POST', '/trial/batch', `{"requests":[{"action":"addObject","body":${record}}]}`);
  const ask = (query: object) => send('POST', '/products/query', query);

  expect(await postUntilAnswered(`${url}/products/query`, headers)).toBe(413);
  expect(await announce(`${url}/trial/batch`, 100 * megabyte + 1, headers).status).toBe(413);
  expect(await save(`{"a":"${'a'.repeat(100_000)}"}`)).toEqual(refusal(400, 'too big'));
  expect(await save(nested(150_000))).toEqual(refusal(400, '32 levels'));
  expect(await ask({ query: 'a'.repeat(513) })).toEqual(refusal(400, '512 bytes'));
  expect(await ask({ filters: times(1001, (n) => `n = ${n}`).join(' OR ') })).toEqual(
    refusal(400, '1000 filters'),
  );
  expect(await ask({ filters: '('.repeat(400_000) })).toEqual(refusal(400, 'nested'));
  const requests = times(51, () => ({ indexName: 'products' }));
  expect(await send('POST', '/*/queries', { requests })).toEqual(refusal(400, '50'));
});

test('pictures: sides and pixels', async ({ site }) => {
  const square = (side: number) =>
    site.addFile(
      'square.svg',
      'image/svg+xml',
      `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`,
    );
  expect(await site.ask(`${await square(9)}?fm=png&w=4001`)).toMatchObject(refusal(400, '4000'));
  expect(await site.ask(`${await square(10_001)}?fm=png`)).toMatchObject(refusal(400, 'pixel'));
});

test('pictures: bytes, and how many may wait to be made @full', async ({ site }) => {
  const create = { width: 3000, height: 3000, channels: 3, background: 'teal' } as const;
  const png = await sharp({ create }).png().toBuffer();
  const heavy = await site.addFile(
    'heavy.png',
    'image/png',
    Buffer.concat([png], 50 * megabyte + 1),
  );
  expect(await site.ask(`${heavy}?w=9`)).toMatchObject(refusal(400, 'bytes'));

  const url = (await site.addFile('a.png', 'image/png', png)).replace(
    '/assets/0',
    site.backendOrigin,
  );
  test.slow();
  const statuses = await Promise.all(
    times(400, async (n) => (await fetch(`${url}?w=${n + 1}`, { method: 'HEAD' })).status),
  );
  expect(new Set(statuses)).toEqual(new Set([200, 429]));
});

test('requests at once @full', async ({ site }) => {
  const health = async () => (await fetch(`${site.backendOrigin}/health`)).status;
  const stalled = times(1100, () => announce(`${site.backendOrigin}/api/Account/Login`, 100));
  await expect.poll(health).toBe(429);
  for (const { leave } of stalled) leave();
  await expect.poll(health).toBe(200);
});

test('waiting scheduled actions @full', async ({ site }) => {
  const action = {
    action: 'publish',
    entity: link(await site.editor.draft('card', {})),
    environment: link({ sys: { type: 'Environment', id: 'master' } }),
    scheduledFor: { datetime: new Date(Date.now() + 86_400_000).toISOString() },
  };
  const schedule = () => managementOf(site).send('POST', '/scheduled_actions', action);
  expect((await schedule()).status).toBe(201);
  await withStore(site.store, (database) =>
    database.write(async (sql) => {
      const row = await sql.selectFrom('scheduled_actions').selectAll().executeTakeFirstOrThrow();
      for (const id of times(9999, String)) {
        await sql
          .insertInto('scheduled_actions')
          .values({ ...row, key: undefined, id })
          .execute();
      }
    }),
  );
  expect(await schedule()).toEqual(refusal(400, '10000 actions'));
});

test('the size of an import file @full', async ({ site }) => {
  const file = path.join(site.store.dataDir, 'vast.json');
  writeFileSync(file, '{');
  truncateSync(file, 400 * megabyte + 1);
  expect(await monomer(['import', file], site.variables)).toEqual({
    status: 1,
    output: expect.stringContaining(`more than ${400 * megabyte} bytes`),
  });
});
