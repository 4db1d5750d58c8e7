import { rm } from 'node:fs/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withStore } from '../../scripts/lib/accounts';
import { startTestBackend, temporaryFolder, type TestBackend } from '../support/backend';

const hour = 60 * 60 * 1000;
const inMaster = { 'environment.sys.id': 'master' };
let dataDir: string;
let backend: TestBackend;

beforeEach(async () => {
  dataDir = await temporaryFolder();
  backend = await startTestBackend({ dataDir });
  const { contentType } = backend.management;
  const address = { contentTypeId: 'note' };
  const fields = [{ id: 'title', name: 'Title', type: 'Symbol', required: true, localized: false }];
  await contentType.publish(
    address,
    await contentType.createWithId(address, { name: 'Note', fields }),
  );
});

afterEach(async () => {
  vi.useRealTimers();
  await backend.close();
  await rm(dataDir, { recursive: true });
});

function advance(hours: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + hours * hour, shouldAdvanceTime: true });
}

async function note(fields: object = { title: { 'en-US': 'Note' } }) {
  return (await backend.management.entry.create({ contentTypeId: 'note' }, { fields })).sys.id;
}

function schedule(id: string, time: number, action: 'publish' | 'unpublish' = 'publish') {
  return backend.management.scheduledActions.create(
    {},
    {
      entity: { sys: { type: 'Link', linkType: 'Entry', id } },
      environment: { sys: { type: 'Link', linkType: 'Environment', id: 'master' } },
      action,
      scheduledFor: { datetime: new Date(time).toISOString(), timezone: 'America/Sao_Paulo' },
    },
  );
}

const list = (query = {}) =>
  backend.management.scheduledActions.getMany({ query: { ...inMaster, ...query } });
const statuses = async () => (await list()).items.map(({ sys }) => sys.status);
const sysOf = async (entryId: string) => (await backend.management.entry.get({ entryId })).sys;
const settledAs = (expected: string[]) =>
  expect.poll(statuses, { timeout: 15_000 }).toEqual(expected);

test('publishes what is due through the normal path, and leaves the rest', async () => {
  const [early, late] = [await note(), await note()];
  await schedule(early, Date.now() + hour);
  await schedule(late, Date.now() + 3 * hour);
  advance(2);
  await settledAs(['succeeded', 'scheduled']);

  const { data } = await backend.graphql('{ noteCollection { items { sys { id } } } }');
  expect(data.noteCollection.items).toEqual([{ sys: { id: early } }]);
  expect((await backend.management.snapshot.getManyForEntry({ entryId: early })).total).toBe(1);
});

test('two backends that start late run each action once, by time and then by creation', async () => {
  const id = await note();
  const time = Date.now() + hour;
  await schedule(id, time + 1000, 'unpublish');
  await schedule(id, time + 1000, 'publish');
  await schedule(id, time, 'publish');
  await backend.close();
  advance(2);
  backend = await startTestBackend({ dataDir });
  const second = await startTestBackend({ dataDir });
  await settledAs(['succeeded', 'succeeded', 'succeeded']).finally(second.close);
  expect(await sysOf(id)).toMatchObject({ version: 4, publishedVersion: 3, publishedCounter: 2 });
});

test('takes over an action whose worker died, once its lease has run out', async () => {
  await schedule(await note(), Date.now() + hour);
  const abandoned = { status: 'inProgress', leased_until: Date.now() + 2 * hour } as const;
  await withStore(backend, (database) =>
    database.write((sql) => sql.updateTable('scheduled_actions').set(abandoned).execute()),
  );
  advance(3);
  await settledAs(['succeeded']);
});

test('marks a failure with its cause, and goes on', async () => {
  const [incomplete, deleted, sound] = [await note({}), await note(), await note()];
  for (const id of [incomplete, deleted, sound]) await schedule(id, Date.now() + hour);
  await backend.management.entry.delete({ entryId: deleted });
  advance(2);
  await settledAs(['failed', 'failed', 'succeeded']);
  const [first, second] = (await list()).items;
  expect(first!.error!.message).toContain('title');
  expect(second!.error!.sys.id).toBe('NotFound');
});

test('a canceled action never runs, and a moved one runs at its new time', async () => {
  const { scheduledActions } = backend.management;
  const [kept, moved] = [await note(), await note()];
  const address = { scheduledActionId: (await schedule(kept, Date.now() + hour)).sys.id };
  expect((await scheduledActions.delete(address)).sys.status).toBe('canceled');
  await expect(scheduledActions.delete(address)).rejects.toThrow('has the status canceled');

  const { sys, ...action } = await schedule(moved, Date.now() + 9 * hour);
  const scheduledFor = { datetime: new Date(Date.now() + hour).toISOString() };
  await scheduledActions.update(
    { scheduledActionId: sys.id, version: 1 },
    { ...action, scheduledFor },
  );
  advance(2);
  await settledAs(['canceled', 'succeeded']);
  expect((await sysOf(kept)).publishedVersion).toBeUndefined();
});

test('refuses a past time, a missing entry and an unknown filter, and stores nothing', async () => {
  await expect(schedule(await note(), Date.now() - 1000)).rejects.toThrow('has passed');
  await expect(schedule('ghost', Date.now() + hour)).rejects.toThrow(/ghost.*could not be found/);
  await expect(list({ 'sys.status': 'late' })).rejects.toMatchObject({ name: 'InvalidQuery' });
  expect(await statuses()).toEqual([]);
});

test('filters by entity, status and environment, and pages by cursor', async () => {
  const [one, other] = [await note(), await note()];
  const time = Date.now() + hour;
  const made = [];
  for (const id of [one, other, one]) made.push((await schedule(id, time)).sys.id);
  await backend.management.scheduledActions.delete({ scheduledActionId: made[0]! });
  const ids = async (query: object) => (await list(query)).items.map(({ sys }) => sys.id);

  expect(await ids({ 'entity.sys.id': one })).toEqual([made[0], made[2]]);
  expect(await ids({ 'entity.sys.id': one, 'sys.status': 'scheduled' })).toEqual([made[2]]);
  expect(await ids({ 'environment.sys.id': 'staging' })).toEqual([]);
  expect(await ids({ order: '-scheduledFor.datetime' })).toEqual(made.toReversed());

  const { pages } = await list({ limit: 2 });
  const next = Object.fromEntries(new URL(pages!.next!, backend.origin).searchParams);
  expect(await ids(next)).toEqual([made[2]]);
});
