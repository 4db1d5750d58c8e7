import { ifFound, type Management } from 'monomer/management';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startEmptyQuimora } from '../../tests/support/quimora';
import { storyPages } from './media/stories';
import { privacy } from './pages/privacy';
import { questions } from './sections/questions';
import { seedDemo } from './seed';
import { menuItem } from './writing';
import { layersOf } from './writing/graph';

// A part of the demo with every kind of link. Each browser test run seeds all of it.
const roots = [menuItem('to-privacy', { page: privacy }), storyPages[0]!, questions];
const ids = layersOf(roots).flatMap((layer) => layer.map(({ id }) => id));

let quimora: Awaited<ReturnType<typeof startEmptyQuimora>>;
let management: Management;

beforeAll(async () => {
  quimora = await startEmptyQuimora();
  management = quimora.backend.management;
});

afterAll(() => quimora.close());

async function stored() {
  const query = { limit: 1000, order: 'sys.id' };
  const lists = [management.entry.getMany({ query }), management.asset.getMany({ query })];
  const all = (await Promise.all(lists)).flatMap(({ items }) => items.map(({ sys }) => sys));
  return all.filter(({ id }) => ids.includes(id));
}

/** Seeds through a client that loses its connection whenever it comes to one call. */
async function seedUntil(kind: 'entry' | 'asset', call: string) {
  const cut = () => Promise.reject(new Error('Cut short'));
  const client = { ...management, [kind]: { ...management[kind], [call]: cut } };
  await expect(seedDemo(client, () => {}, roots)).rejects.toThrow('Cut short');
}

test('a run that was cut short at any step is completed, around an editor’s work', async () => {
  await seedUntil('asset', 'processForLocale');
  await seedUntil('asset', 'publish');
  const [asset] = (await management.asset.getMany({})).items;
  asset!.fields.title.en = 'Renamed by an editor';
  const editedAsset = await management.asset.update({ assetId: asset!.sys.id }, asset!);

  await seedUntil('entry', 'publish');
  const query = { 'sys.id[in]': ids.slice(0, 100).join(), 'sys.publishedAt[exists]': false };
  const [draft] = (await management.entry.getMany({ query })).items;
  const editedEntry = await management.entry.update({ entryId: draft!.sys.id }, draft!);

  const progress: number[][] = [];
  await seedDemo(management, (...counts) => progress.push(counts), roots);
  expect(progress).toEqual(ids.map((_, index) => [index + 1, ids.length]));

  const all = await stored();
  expect(all.map(({ id }) => id).toSorted()).toEqual(ids.toSorted());
  const unpublished = all.filter((sys) => sys.publishedVersion !== sys.version - 1);
  expect(unpublished).toEqual([editedEntry.sys, editedAsset.sys]);
}, 180_000);

test('another run changes nothing, whatever editors changed, unpublished or deleted', async () => {
  await seedDemo(management, () => {}, roots);
  const block = await management.entry.get({ entryId: questions.id });
  block.fields.title.en = 'A new title';
  await management.entry.update({ entryId: questions.id }, block);
  await management.entry.unpublish({ entryId: storyPages[0]!.id });
  for (const entryId of ['question-export', 'privacy']) {
    await management.entry.unpublish({ entryId });
    await management.entry.delete({ entryId });
  }

  const before = await stored();
  await seedDemo(management, () => {}, roots);
  expect(await stored()).toEqual(before);
  expect(await ifFound(management.entry.get({ entryId: 'privacy' }))).toBeUndefined();
}, 180_000);
