// What lets a site show a publication of several items whole, and preview its search.
import { expect, test } from 'vitest';
import { searchClient } from '../../src/monomer/engine/search-client';
import { publicationHeader, publicationTopic } from '../../src/monomer/shared/publications';
import { searchKeys } from '../support/backend';
import { en, field, freshBackend, linkTo, link, listener, type Editor } from './support';

async function withNotes() {
  const cms = await freshBackend();
  await cms.addType('note', [
    field('title', 'Symbol'),
    field('extra', 'Object'),
    field('next', 'Link', linkTo('note')),
  ]);
  return cms;
}

async function publishAll(cms: Editor, drafts) {
  const items = drafts.map(({ sys }) => ({ sys: { ...link(sys.id).sys, version: sys.version } }));
  const path = '/environments/master/bulk_actions/publish';
  expect((await cms.raw('POST', path, { entities: { items } })).body.sys.status).toBe('succeeded');
}

async function hook(cms: Editor, id: string, more = {}) {
  const { url, requests } = await listener();
  await cms.raw('PUT', `/webhook_definitions/${id}`, { url, topics: ['*.publish'], ...more });
  return () =>
    requests.map(({ headers, body }) => ({
      topic: headers['x-contentful-topic'],
      bytes: body.length,
      ...JSON.parse(body),
    }));
}

test('a site hears one event with the mark that replies then carry, and others hear each', async () => {
  const cms = await withNotes();
  const [site, other] = [await hook(cms, 'site', { siteOf: 'master' }), await hook(cms, 'other')];
  await publishAll(cms, [await cms.draft('note', 'a'), await cms.draft('note', 'b')]);
  await expect.poll(() => other().map(({ sys }) => sys.id)).toEqual(['a', 'b']);
  const mark = (await cms.graphql('{ noteCollection { total } }')).headers.get(publicationHeader);
  const events = other().map(({ topic, bytes, ...body }) => ({ topic, body }));
  await expect
    .poll(site)
    .toMatchObject([{ topic: publicationTopic, sys: { id: mark }, part: 'whole', events }]);
});

test('a publication too large for one request comes in parts', async () => {
  const cms = await withNotes();
  const site = await hook(cms, 'site', { siteOf: 'master' });
  const extra = en({ text: 'x'.repeat(600_000) });
  await publishAll(
    cms,
    await Promise.all([...'abcd'].map((id) => cms.draft('note', id, { extra }))),
  );
  await expect.poll(() => site().map(({ part }) => part)).toEqual(['first', 'later']);
  expect(site().flatMap(({ events }) => events)).toHaveLength(4);
  for (const { bytes } of site()) expect(bytes).toBeLessThan(2 * 1024 * 1024);
});

test('no query reads part of a publication', async () => {
  const cms = await withNotes();
  const ids = [...'abcdef'];
  for (const [at, id] of ids.entries()) {
    await cms.draft('note', id, { next: en(link(ids[(at + 1) % ids.length])) });
  }
  const publish = async (title: string) =>
    publishAll(cms, await Promise.all(ids.map((id) => cms.edit(id, { title: en(title) }))));
  await publish('round 0');
  const query = `{ note(id: "a") { ${'title next { '.repeat(5)} title ${'}'.repeat(5)} } }`;
  let isOver = false;
  const seen = new Set<number>();
  const readers = ids.map(async () => {
    while (!isOver) {
      const { data } = await cms.graphql(query);
      seen.add(new Set(JSON.stringify(data).match(/round \d+/g)).size);
    }
  });
  try {
    for (let round = 1; round <= 8; round++) await publish(`round ${round}`);
  } finally {
    isOver = true;
    await Promise.all(readers);
  }
  expect([...seen]).toEqual([1]);
});

async function withSearch() {
  const { origin } = await freshBackend();
  const clientOf = (key: string) => searchClient({ origin, appId: searchKeys.appId, key });
  return { admin: clientOf(searchKeys.adminKey), visitor: clientOf(searchKeys.searchKey) };
}

const put = (indexName: string, objectID: string, name: string) =>
  ({ action: 'updateObject', indexName, body: { objectID, name } }) as const;

test('a batch for several indexes is written to all of them, or to none', async () => {
  const { admin } = await withSearch();
  const requests = [put('one', 'a', 'A'), put('two', 'b', 'B'), put('one', 'c', 'C')];
  expect((await admin.multipleBatch({ requests })).objectIDs).toEqual(['a', 'b', 'c']);
  const refused = [put('one', 'd', 'D'), put('two', 'e', 'x'.repeat(200_000))];
  await expect(admin.multipleBatch({ requests: refused })).rejects.toThrow('too big');
  expect((await admin.listIndices()).items.map(({ entries }) => entries)).toEqual([2, 1]);
});

test('an overlay is searched with the index and its replicas, and leaves no trace', async () => {
  const { admin, visitor } = await withSearch();
  const settings = { replicas: ['sorted'], unretrievableAttributes: ['secret'] };
  await admin.setSettings({ indexName: 'one', indexSettings: settings });
  await admin.setSettings({
    indexName: 'sorted',
    indexSettings: { customRanking: ['desc(name)'] },
  });
  await admin.multipleBatch({ requests: [put('one', 'a', 'Alum'), put('one', 'b', 'Borax')] });
  const added = { objectID: 'c', record: { name: 'Chalk', secret: 'hush' } };
  const options = { data: { overlay: { one: [added, { objectID: 'a' }] } } };
  const requests = [{ indexName: 'sorted', attributesToHighlight: [] }];
  const hits = async (client: typeof admin, more?: typeof options) =>
    (await client.searchForHits({ requests }, more)).results[0]!.hits;

  const borax = { objectID: 'b', name: 'Borax' };
  expect(await hits(admin, options)).toEqual([{ objectID: 'c', name: 'Chalk' }, borax]);
  expect(await hits(visitor)).toEqual([borax, { objectID: 'a', name: 'Alum' }]);
  await expect(hits(visitor, options)).rejects.toThrow('admin key');
});
