// Imports and large changes of the model are staged, and editors go on working meanwhile.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { importFrom, withContentService } from '../../scripts/lib/import-file';
import { Staging, sweepStagings } from '../../src/monomer/backend/content/store/staging';
import { en, field, freshBackend, link, scratchFolder, settingsOf } from './support';

afterEach(() => void vi.restoreAllMocks());

const fields = [field('title', 'Symbol'), field('note', 'Symbol')];
const noteAt = (index, title = `Note ${index}`) => ({
  sys: {
    id: `n${index}`,
    contentType: link('note', 'ContentType'),
    publishedVersion: 1,
    version: 2,
  },
  fields: { title: en(title), note: en('aside') },
});
const notes = (count, title?) => Array.from({ length: count }, (_, index) => noteAt(index, title));

async function bring(cms, entries, options = {}) {
  const file = path.join(await scratchFolder(), 'export.json');
  const contentTypes = [{ sys: { id: 'note' }, name: 'Note', fields }];
  await writeFile(file, JSON.stringify({ contentTypes, entries }));
  return importFrom(file, settingsOf(cms), options);
}

async function withNotes(count) {
  const cms = await freshBackend();
  await bring(cms, notes(count));
  return cms;
}

/** Runs once, when the first entries have been staged. */
function meanwhile(act) {
  const { fill } = Staging.prototype;
  const spy = vi.spyOn(Staging.prototype, 'fill');
  spy.mockImplementation(async function (items, write) {
    await fill.call(this, items, write);
    if ([...items].length === 0) return;
    spy.mockRestore();
    await act();
  });
}

const live = async (cms, selection = 'title') =>
  (await cms.graphql(`{ noteCollection(limit: 500) { items { sys { id } ${selection} } } }`)).data
    .noteCollection.items;
const liveTitles = async (cms) =>
  Object.fromEntries((await live(cms)).map(({ sys, title }) => [sys.id, title]));
const stagedRecords = (cms) =>
  withContentService(settingsOf(cms), ({ database }) =>
    database.reader
      .selectFrom('records')
      .select('key')
      .where('environment', 'like', 'staging:%')
      .execute(),
  );

async function renameTitle({ management: { contentType } }) {
  const address = { contentTypeId: 'note' };
  const type = await contentType.get(address);
  const renamed = type.fields.map((each) =>
    each.id === 'title' ? { ...each, newId: 'name' } : each,
  );
  await contentType.publish(
    address,
    await contentType.update(address, { ...type, fields: renamed }),
  );
}

describe('during an import', () => {
  test('nothing of it shows, an editor can publish, and that newer text stays', async () => {
    const cms = await withNotes(2);
    meanwhile(async () => {
      expect(await liveTitles(cms)).toEqual({ n0: 'Note 0', n1: 'Note 1' });
      await cms.publish(await cms.edit('n0', { title: en('Edited') }));
    });
    const report = await bring(cms, notes(3, 'Imported'));

    expect(await liveTitles(cms)).toEqual({ n0: 'Edited', n1: 'Imported', n2: 'Imported' });
    expect(report).toContain('1 were new, 1 replaced and 0 the same');
    expect(report).toMatch(/were kept.*\n {2}n0$/);
    const history = await cms.management.snapshot.getManyForEntry({ entryId: 'n0' });
    const titles = history.items.map(({ snapshot }) => snapshot.fields.title['en-US']);
    expect(titles.toSorted()).toEqual(['Edited', 'Note 0']);
    expect(await stagedRecords(cms)).toEqual([]);
  });

  test('an edit that it overwrites leaves a version that the editor’s tab cannot save over', async () => {
    const cms = await withNotes(1);
    let held;
    meanwhile(async () => {
      for (const title of ['A', 'B', 'C', 'D']) held = await cms.edit('n0', { title: en(title) });
    });
    await bring(cms, notes(1, 'Imported'), { overwrite: true });
    const stored = await cms.management.entry.get({ entryId: 'n0' });
    expect(stored.fields.title).toEqual(en('Imported'));
    expect(stored.sys.version).toBeGreaterThan(held.sys.version);
  });

  test('a change of the model is taken into account, and may refuse all of it', async () => {
    const cms = await withNotes(1);
    meanwhile(() => renameTitle(cms));
    await expect(bring(cms, notes(2, 'Imported'))).rejects.toThrow('Nothing was imported');
    expect(await live(cms, 'name')).toEqual([{ sys: { id: 'n0' }, name: 'Note 0' }]);
    expect(await stagedRecords(cms)).toEqual([]);
  });

  test('a reader of the Sync API misses none of it', async () => {
    const cms = await withNotes(1);
    const sync = async (url) =>
      (await fetch(url, { headers: { authorization: `Bearer ${cms.tokens.delivery}` } })).json();
    let next;
    meanwhile(async () => {
      await cms.add('note', 'own', { title: en('Own') });
      next = (await sync(`${cms.origin}/spaces/local/environments/master/sync?initial=true`))
        .nextSyncUrl;
    });
    await bring(cms, notes(2, 'Imported'));
    expect((await sync(next)).items.map(({ sys }) => sys.id)).toEqual(['n0', 'n1']);
  });

  test('a crash leaves the site as it was, and what was staged is swept later', async () => {
    const cms = await withNotes(1);
    meanwhile(() => Promise.reject(new Error('Cut short.')));
    vi.spyOn(Staging.prototype, 'clear').mockResolvedValue();
    await expect(bring(cms, notes(2, 'Imported'))).rejects.toThrow('Cut short.');
    expect(await liveTitles(cms)).toEqual({ n0: 'Note 0' });

    const sweepAfter = (hours) =>
      withContentService(settingsOf(cms), ({ database }) =>
        sweepStagings(database, Date.now() + hours * 3_600_000),
      );
    await sweepAfter(1);
    expect(await stagedRecords(cms)).not.toEqual([]);
    await sweepAfter(13);
    expect(await stagedRecords(cms)).toEqual([]);
    expect(await liveTitles(cms)).toEqual({ n0: 'Note 0' });
  });
});

test('a field of many entries is renamed whole, with what editors did meanwhile', async () => {
  const cms = await withNotes(210);
  const { entry, snapshot } = cms.management;
  meanwhile(async () => {
    await cms.publish(await cms.edit('n0', { title: en('Edited') }));
    await cms.add('note', 'own', { title: en('Own') });
    await entry.unpublish({ entryId: 'n1' });
    await entry.delete({ entryId: 'n1' });
  });
  await renameTitle(cms);

  const names = Object.fromEntries(
    (await live(cms, 'name')).map(({ sys, name }) => [sys.id, name]),
  );
  const untouched = notes(210).slice(2);
  expect(names).toEqual({
    n0: 'Edited',
    own: 'Own',
    ...Object.fromEntries(untouched.map(({ sys, fields }) => [sys.id, fields.title['en-US']])),
  });
  expect((await entry.getMany({ query: { 'sys.id': 'n1' } })).total).toBe(0);
  const found = await entry.getMany({ query: { content_type: 'note', 'fields.name': 'Note 7' } });
  expect(found.items).toMatchObject([{ sys: { id: 'n7', version: 2 } }]);
  const namesInHistory = async (entryId) =>
    (await snapshot.getManyForEntry({ entryId })).items
      .map((each) => each.snapshot.fields.name['en-US'])
      .toSorted();
  expect(await namesInHistory('n0')).toEqual(['Edited', 'Note 0']);
  expect(await namesInHistory('n7')).toEqual(['Note 7']);
  await expect.poll(() => stagedRecords(cms), { timeout: 20_000 }).toEqual([]);
});
