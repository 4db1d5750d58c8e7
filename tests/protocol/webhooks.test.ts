import { verifyRequest } from '@contentful/node-apps-toolkit';
import { expect, test } from 'vitest';
import { en, field, freshBackend, listener, picture, refusal, scratchFolder } from './support';

const patiently = { timeout: 30_000 };

async function withHook(receiver, settings = {}, options = {}) {
  const cms = await freshBackend(options);
  await cms.addType('note', [field('title', 'Symbol')]);
  const hook = (url, more) =>
    cms.management.webhook.create({}, { name: 'Site', url, topics: ['*.*'], ...more });
  return { ...cms, hook, webhook: await hook(receiver.url, settings) };
}

function heardBy({ requests }) {
  return requests.map(({ headers, body }) => {
    const topic = headers['x-contentful-topic'].replace('ContentManagement.', '');
    return `${topic} ${JSON.parse(body).sys.id}`;
  });
}

const hears = (receiver, events) => expect.poll(() => heardBy(receiver), patiently).toEqual(events);

test('each change is sent in order, with the entity, or with its sys once it is gone', async () => {
  const site = await listener();
  const cms = await withHook(site);
  const { entry } = cms.management;
  await cms.draft('note', 'a');
  const published = await cms.publish(await cms.edit('a', { title: en('Ação') }));
  await refusal(entry.delete({ entryId: 'a' }));
  for (const step of ['unpublish', 'archive', 'unarchive', 'delete'])
    await entry[step]({ entryId: 'a' });

  const actions = ['create', 'save', 'publish', 'unpublish', 'archive', 'unarchive', 'delete'];
  await hears(
    site,
    actions.map((action) => `Entry.${action} a`),
  );
  const bodies = site.requests.map(({ body }) => JSON.parse(body));
  expect(bodies[2]).toEqual(published);
  const { contentType, environment } = published.sys;
  expect(bodies[3]).toEqual({
    sys: expect.objectContaining({ type: 'DeletedEntry', contentType, environment }),
  });
});

test("the signature passes Contentful's own check, and custom headers arrive", async () => {
  const site = await listener();
  const headers = [{ key: 'X-Key', value: 'hush', secret: true }];
  const url = `${site.url}/hooks/café?a=1&b=2`;
  const cms = await withHook(site, {
    url,
    name: 'Síte',
    headers,
    topics: ['Asset.publish'],
    httpBasicUsername: 'me',
    httpBasicPassword: 'pw',
  });
  const value = 's'.repeat(64);
  expect(
    await refusal(cms.management.webhook.upsertSigningSecret({}, { value: 'short' })),
  ).toMatchObject({ status: 422 });
  await cms.management.webhook.upsertSigningSecret({}, { value });
  expect(JSON.stringify(cms.webhook)).not.toMatch(/hush|"pw"/);
  await cms.management.webhook.update({ webhookDefinitionId: cms.webhook.sys.id }, cms.webhook);
  const asset = await cms.addAsset('face', await picture(2, 2));

  await hears(site, ['Asset.publish face']);
  const [request] = site.requests;
  expect(verifyRequest(value, request, 0)).toBe(true);
  expect(verifyRequest(value, { ...request, body: `${request.body} ` }, 0)).toBe(false);
  expect(request.headers).toMatchObject({
    'x-key': 'hush',
    authorization: `Basic ${btoa('me:pw')}`,
    'x-contentful-webhook-name': 'S%C3%ADte',
  });
  expect(JSON.parse(request.body)).toEqual(asset);
});

const environmentId = { doc: 'sys.environment.sys.id' };

test.each([
  [{}, ['a', 'b']],
  [{ filters: [] }, ['a', 'staged', 'b']],
  [{ filters: [{ in: [environmentId, ['staging']] }] }, ['staged']],
  [
    {
      filters: [
        { not: { equals: [{ doc: 'sys.id' }, 'a'] } },
        { regexp: [environmentId, { pattern: '^m' }] },
      ],
    },
    ['b'],
  ],
  [{ filters: [{ equals: [{ doc: 'sys.contentType.sys.id' }, 'other'] }] }, []],
  [{ topics: ['*.create'] }, ['a', 'b']],
  [{ topics: ['Asset.*', 'Entry.publish'] }, []],
  [{ active: false }, []],
])('a webhook with %j hears %j', async (settings, ids) => {
  const site = await listener();
  const cms = await withHook(site, settings);
  await cms.management.environment.createWithId({ environmentId: 'staging' }, { name: 'Staging' });
  await cms.draft('note', 'a');
  await cms.management.entry.createWithId(
    { environmentId: 'staging', contentTypeId: 'note', entryId: 'staged' },
    { fields: {} },
  );
  await cms.draft('note', 'b');

  // One more event, which it does hear, shows that nothing else is on its way.
  const open = { ...cms.webhook, active: true, topics: ['*.*'], filters: [] };
  await cms.management.webhook.update({ webhookDefinitionId: cms.webhook.sys.id }, open);
  await cms.draft('note', 'last');
  await hears(
    site,
    [...ids, 'last'].map((id) => `Entry.create ${id}`),
  );
});

test('a 503 is tried again under the same key, and a 400 is not', async () => {
  const site = await listener((response, _request, count) =>
    response.writeHead([400, 503][count - 1] ?? 200).end(),
  );
  const cms = await withHook(site);
  await cms.draft('note', 'refused');
  await cms.draft('note', 'retried');
  await hears(site, ['Entry.create refused', 'Entry.create retried', 'Entry.create retried']);
  const keys = site.requests.map(({ headers }) => headers['x-contentful-idempotency-key']);
  expect([keys[0] === keys[1], keys[1] === keys[2]]).toEqual([false, true]);
});

test('an endpoint that never answers does not hold up another', async () => {
  const [silent, site] = [await listener(() => undefined), await listener()];
  const cms = await withHook(silent);
  await cms.hook(site.url);
  await cms.draft('note', 'a');
  await cms.draft('note', 'b');
  await hears(site, ['Entry.create a', 'Entry.create b']);
  expect(heardBy(silent)).not.toContain('Entry.create b');
});

test('an event outlives a refused connection and a restart', async () => {
  const dataDir = await scratchFolder();
  const down = await listener();
  const cms = await withHook(down, {}, { dataDir });
  const port = down.port;
  await down.close();
  await cms.draft('note', 'a');
  await cms.close();

  const site = await listener(undefined, port);
  await freshBackend({ dataDir });
  await hears(site, ['Entry.create a']);
});

test('two backends on one store send each event once', async () => {
  const dataDir = await scratchFolder();
  const site = await listener();
  const backends = [await withHook(site, {}, { dataDir }), await freshBackend({ dataDir })];
  const ids = [...'abcdefgh'];
  await Promise.all(ids.map((id, index) => backends[index % 2].draft('note', id)));
  await expect
    .poll(() => heardBy(site).sort(), patiently)
    .toEqual(ids.map((id) => `Entry.create ${id}`));
});
