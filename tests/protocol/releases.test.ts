import { expect, test } from 'vitest';
import { withDateHeld } from '../support/clock';
import { noteBackend } from './release-support';
import { en, field, link, picture, refusal } from './support';

const hour = 60 * 60 * 1000;
const parts = (...ids) => ({ parts: en(ids.map((id) => link(id))) });
const inEnglish = { field: 'title', locale: 'en-US' };

async function titlesAt(cms, where, filter = '') {
  const query = `query @timeline(where: ${where}) {
    noteCollection(preview: true, order: title_ASC ${filter}) { items { title } } }`;
  const { data, errors } = await cms.graphql(query, {}, { token: cms.tokens.preview });
  expect(errors).toBeUndefined();
  return data.noteCollection.items.map(({ title }) => title);
}

test('a release of the first form publishes its entities as they then are', async () => {
  const cms = await noteBackend();
  const { release, releaseAction } = cms.management;
  await cms.draft('note', 'a', { title: en('First') });
  const entities = { sys: { type: 'Array' }, items: [link('a')] } as never;
  const { sys } = await release.create({}, { title: 'Spring', entities });
  const releaseId = sys.id;
  await cms.edit('a', { title: en('Second') });
  expect((await release.validate({ releaseId })).sys.status).toBe('succeeded');
  expect(await cms.live()).toEqual({});
  const action = await release.publish({ releaseId, version: sys.version });
  expect((await releaseAction.get({ releaseId, actionId: action.sys.id })).sys.status).toBe(
    'succeeded',
  );
  expect((await cms.live()).a.title).toEqual(en('Second'));
  await release.unpublish({ releaseId, version: sys.version });
  expect(await cms.live()).toEqual({});
  const runs = await releaseAction.queryForRelease({ releaseId });
  expect(runs.items.map((run) => run.action).sort()).toEqual(['publish', 'unpublish', 'validate']);

  const found = await release.query({
    query: { 'entities.sys.id[in]': 'a', 'title[match]': 'spr' },
  });
  expect(found.items[0].entities.items).toEqual([link('a')]);
  await release.archive({ releaseId, version: sys.version });
  expect((await release.query({ query: { 'sys.status[in]': 'active' } })).items).toEqual([]);
  await release.delete({ releaseId });
  expect((await refusal(cms.get(releaseId))).status).toBe(404);
});

test('a release has its own copies, and takes in a fix that was published outside', async () => {
  const cms = await noteBackend();
  const { entry, asset, upload } = cms.management;
  await Promise.all(['x', 'y', 'z', 'old'].map((id) => cms.note(id, id)));
  await cms.note('page', 'Page', { text: en('A tpyo'), ...parts('x', 'y') });
  await cms.edit('x', { title: en('Half typed') });
  const releaseId = await cms.open();

  const { sys } = await upload.create({}, { file: await picture(4, 4) });
  const file = en({
    fileName: 'new.png',
    contentType: 'image/png',
    uploadFrom: link(sys.id, 'Upload'),
  });
  const photo = await asset.createWithId(
    { releaseId, assetId: 'photo' },
    { fields: { title: en('Photo'), file } },
  );
  await asset.processForAllLocales({ releaseId } as never, photo);
  const fields = { title: en('New'), picture: en(link('photo', 'Asset')) };
  await entry.createWithId({ releaseId, entryId: 'new', contentTypeId: 'note' }, { fields });
  await cms.editIn(releaseId, 'page', { title: en('Launch'), ...parts('x', 'y', 'new') });
  await cms.editIn(releaseId, 'x', { text: en('Launched') });
  await cms.raw('DELETE', `/releases/${releaseId}/entries/old/published`);
  expect((await refusal(entry.get({ entryId: 'new' }))).status).toBe(404);

  await cms.fix('page', { text: en('A typo'), ...parts('z', 'x', 'y') });
  expect((await cms.live()).page.title).toEqual(en('Page'));
  const where = `{ release_lte: "${releaseId}" }`;
  expect(await titlesAt(cms, where)).toEqual(['Launch', 'New', 'x', 'y', 'z']);
  expect(await titlesAt(cms, where, 'where: { parts: { title: "New" } }')).toEqual(['Launch']);

  const before = await cms.live();
  expect((await cms.send(releaseId)).sys.status).toBe('succeeded');
  const after = await cms.live();
  expect(after.page).toEqual({
    title: en('Launch'),
    text: en('A typo'),
    ...parts('z', 'x', 'y', 'new'),
  });
  expect(after.x).toEqual({ title: en('x'), text: en('Launched') });
  expect(after.old).toBeUndefined();
  const [page, x] = await Promise.all(['page', 'x'].map((entryId) => entry.get({ entryId })));
  expect([page.fields, page.sys.version]).toEqual([after.page, page.sys.publishedVersion + 1]);
  expect(x.fields).toEqual({ title: en('Half typed'), text: en('Launched') });
  expect((await refusal(cms.send(releaseId))).message).toContain('published already');

  await cms.fix('y', { title: en('Later') });
  await cms.fix('page', { text: en('Later too') });
  await cms.send(await cms.revert(releaseId));
  expect(await cms.live()).toEqual({
    ...before,
    y: { title: en('Later') },
    page: { ...before.page, text: en('Later too') },
  });
});

test('a true conflict stops the release and its schedule until a side is chosen', async () => {
  const cms = await noteBackend();
  await cms.note('a', 'Old');
  await cms.note('b', 'Old');
  const id = await cms.open();
  for (const entryId of ['a', 'b'])
    await cms.editIn(id, entryId, { title: en('Release'), text: en('More') });
  const action = await cms.schedule(id, Date.now() + hour);
  await cms.fix('a', { title: en('Outside') });
  await cms.fix('b', { title: en('Outside') });
  expect(await cms.actionStatus(action)).toMatchObject({
    sys: { status: 'failed' },
    error: { sys: { id: 'ReleaseConflict' } },
  });
  expect((await cms.changes(id)).map(({ conflicts }) => conflicts)).toEqual([
    [inEnglish],
    [inEnglish],
  ]);

  await cms.resolve(id, 'a', 'release', inEnglish);
  expect((await cms.send(id)).error.details.errors).toMatchObject([{ entity: link('b') }]);
  expect((await cms.live()).a).toEqual({ title: en('Outside') });
  await cms.resolve(id, 'b', 'live', inEnglish);
  await cms.send(id);
  expect(await cms.live()).toEqual({
    a: { title: en('Release'), text: en('More') },
    b: { title: en('Outside'), text: en('More') },
  });
});

test('a release does not bring back what was withdrawn outside, unless that is chosen', async () => {
  const cms = await noteBackend();
  const id = await cms.open();
  for (const entryId of ['a', 'b']) {
    await cms.note(entryId, 'Old');
    await cms.editIn(id, entryId, { title: en('New') });
    await cms.management.entry.unpublish({ entryId });
    await cms.management.entry.archive({ entryId });
  }
  expect((await cms.send(id)).error.details.errors).toHaveLength(2);
  await cms.resolve(id, 'a', 'release');
  await cms.resolve(id, 'b', 'live');
  await cms.send(id);
  expect(await cms.live()).toEqual({ a: { title: en('New') } });
  expect((await cms.management.entry.get({ entryId: 'b' })).fields.title).toEqual(en('New'));
});

test('a language that was withdrawn stays out, and its draft stays whole', async () => {
  const cms = await noteBackend();
  const entry = await cms.add('note', 'a', { title: { 'en-US': 'Hello', es: 'Hola' } });
  const id = await cms.open();
  await cms.editIn(id, 'a', { text: en('More') });
  await cms.management.entry.unpublish({ entryId: 'a', locales: ['es'] }, entry);
  await cms.send(id);
  expect((await cms.live()).a).toEqual({ title: en('Hello'), text: en('More') });
  expect((await cms.management.entry.get({ entryId: 'a' })).fields.title.es).toBe('Hola');
});

test('a scheduled copy is frozen, and goes out without what was typed since', async () => {
  const cms = await noteBackend();
  await cms.note('x', 'x');
  await cms.note('a', 'Old');
  await cms.edit('a', { title: en('Scheduled'), ...parts('x') });
  const id = await cms.open([{ entity: link('a'), action: 'publish' }]);
  const typed = await cms.edit('a', { title: en('Typed later'), ...parts() });
  const action = await withDateHeld(async () => {
    const scheduled = await cms.schedule(id, Date.now() + 1, 'Release', { version: 1 });
    const { message } = await refusal(cms.editIn(id, 'a', { title: en('No') }));
    expect(message).toContain('is scheduled');
    return scheduled;
  });
  await expect.poll(async () => (await cms.actionStatus(action)).sys.status).toBe('succeeded');
  expect((await cms.live()).a).toEqual({ title: en('Scheduled'), ...parts('x') });
  expect((await cms.management.entry.get({ entryId: 'a' })).fields).toEqual(typed.fields);
});

test('a timeline shows all that is scheduled by then, merged, and only to the preview token', async () => {
  const cms = await noteBackend();
  await cms.note('a', 'Old');
  await cms.draft('note', 'lone', { title: en('Lone') });
  await cms.draft('note', 'never', { title: en('Never') });
  const [first, second] = [await cms.open(), await cms.open()];
  await cms.editIn(first, 'a', { title: en('First') });
  await cms.editIn(second, 'a', { text: en('Second') });
  await cms.schedule(first, Date.now() + hour);
  await cms.schedule('lone', Date.now() + 2 * hour, 'Entry');
  await cms.schedule(second, Date.now() + 3 * hour);
  const at = (hours) => `{ timestamp_lte: "${new Date(Date.now() + hours * hour).toISOString()}" }`;
  expect(await titlesAt(cms, at(0.5))).toEqual(['Old']);
  expect(await titlesAt(cms, at(1.5))).toEqual(['First']);
  expect((await titlesAt(cms, `{ release_lte: "${second}" }`)).sort()).toEqual(['First', 'Lone']);
  const query = `query @timeline(where: ${at(4)}) { note(id: "a", preview: true) { title text } }`;
  expect((await cms.graphql(query, {}, { token: cms.tokens.preview })).data.note).toEqual({
    title: 'First',
    text: 'Second',
  });
  expect((await cms.graphql(query)).status).toBe(401);
});

test('a clone has the open releases, and a change of the model reaches their copies', async () => {
  const cms = await noteBackend();
  const { contentType, environment } = cms.management;
  await cms.note('a', 'Old', { text: en('Old') });
  const id = await cms.open();
  await cms.editIn(id, 'a', { text: en('New') });
  const type = await contentType.get({ contentTypeId: 'note' });
  const fields = type.fields.map((each) =>
    each.id === 'text' ? { ...each, newId: 'body' } : each,
  );
  await contentType.publish(
    { contentTypeId: 'note' },
    await contentType.update({ contentTypeId: 'note' }, { ...type, fields }),
  );
  await environment.createWithId({ environmentId: 'copy' }, { name: 'Copy' });
  const cloned = await cms.raw('GET', `/environments/copy/releases/${id}/changes`);
  expect(cloned.body.items).toMatchObject([
    {
      before: { fields: { body: en('Old') } },
      after: { fields: { body: en('New') } },
      conflicts: [],
    },
  ]);

  await cms.addType('memo', [field('title', 'Symbol')]);
  await cms.management.entry.create({ releaseId: id, contentTypeId: 'memo' }, { fields: {} });
  expect((await refusal(contentType.unpublish({ contentTypeId: 'memo' }))).message).toContain(
    '"Launch"',
  );
});
