// What lets a site show a publication of several items whole, and preview its search.
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'graphql';
import { expect, test } from 'vitest';
import { ContentClient } from '../../src/monomer/engine/content/client';
import { searchClient } from '../../src/monomer/engine/search-client';
import {
  pausesPath,
  publicationHeader,
  publicationTopic,
} from '../../src/monomer/shared/publications';
import { searchKeys } from '../support/backend';
import { setLanguage } from '../support/site-publishing';
import { en, field, freshBackend, linkTo, link, listener, type Editor } from './support';

async function withNotes(options?) {
  const cms = await freshBackend(options);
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

test('a site that falls behind gets what waits as one event, in order', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const { url, requests } = await listener((response) => released.then(() => response.end()));
  const cms = await withNotes({ site: { origin: url, environment: 'master' } });
  await cms.raw('PUT', '/webhook_definitions/site', {
    url,
    topics: ['Entry.publish'],
    siteOf: 'master',
  });
  await cms.add('note', 'a');
  await expect.poll(() => requests.length).toBe(1);
  for (const id of 'dcb') await cms.add('note', id);
  await publishAll(cms, [await cms.draft('note', 'e'), await cms.draft('note', 'f')]);
  release();
  const heard = () =>
    requests
      .map(({ body }) => JSON.parse(body))
      .map(({ sys, part, events }) => [
        part,
        events?.map(({ body }) => body.sys.id).join('') ?? sys.id,
      ]);
  await expect.poll(heard).toEqual([
    [undefined, 'a'],
    ['backlog', 'dcb'],
    ['whole', 'ef'],
  ]);
});

test('a clone is of one moment, though its source is written while it is copied', async () => {
  const cms = await withNotes();
  const notes = await Promise.all(
    Array.from({ length: 150 }, (_, at) => cms.draft('note', `n${at}`)),
  );
  await publishAll(cms, notes);
  let isCloned = false;
  const cloning = cms.raw('PUT', '/environments/copy', {}).finally(() => (isCloned = true));
  // The first and the last records to be copied always change together.
  for (let round = 0; !isCloned; round++) {
    const edited = await Promise.all(
      ['n0', 'n99'].map((id) => cms.edit(id, { title: en(`round ${round}`) })),
    );
    await publishAll(cms, edited);
  }
  await cloning;
  const query =
    '{ a: note(id: "n0") { title } b: note(id: "n99") { title } noteCollection { total } }';
  const { data } = await cms.graphql(query, {}, { environment: 'copy' });
  expect(data).toMatchObject({ a: data.b, noteCollection: { total: 150 } });
  const { snapshot, entry } = cms.management;
  const address = { entryId: 'n0', environmentId: 'copy' };
  const { items } = await snapshot.getManyForEntry(address);
  expect(items).toHaveLength((await entry.get(address)).sys.publishedCounter);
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

test('what was published before a locale was added is out in it, unlike a withdrawn one', async () => {
  const cms = await withNotes();
  await cms.add('note', 'block');
  await cms.add('note', 'page', { next: en(link('block')) });
  await cms.management.locale.create({}, { name: 'pt', code: 'pt', fallbackCode: 'en-US' });
  const query = parse(
    'query Page($locale: String) { note(id: "page", locale: $locale) { next { sys { id } } } }',
  );
  const read = async () =>
    (await new ContentClient(cms.connection, cms.tokens.delivery).query(query, { locale: 'pt' }))
      .data;
  expect(await read()).toMatchObject({ note: { next: { sys: { id: 'block' } } } });
  await setLanguage(cms.management, link('block'), 'remove', 'pt');
  expect(await read()).toMatchObject({ note: { next: null } });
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

test('a publication waits for the pauses that it finds, and for no later one', async () => {
  const cms = await withNotes();
  const pause = async (method: string, id: string) =>
    expect((await cms.raw(method, `${pausesPath}/${id}`)).status).toBe(204);
  const live = async () => (await cms.graphql('{ noteCollection { total } }')).data.noteCollection;
  await pause('PUT', 'first');
  const publishing = publishAll(cms, [await cms.draft('note', 'a'), await cms.draft('note', 'b')]);
  await sleep(500);
  expect(await live()).toEqual({ total: 0 });
  await pause('PUT', 'later');
  await pause('DELETE', 'first');
  await expect.poll(live, { timeout: 3000 }).toEqual({ total: 2 });
  await publishing;

  // Nobody ends this one, as when its site has died.
  await publishAll(cms, [await cms.draft('note', 'c'), await cms.draft('note', 'd')]);
});
