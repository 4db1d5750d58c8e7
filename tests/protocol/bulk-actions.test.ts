import { expect, test } from 'vitest';
import { noteBackend } from './release-support';
import { en, link, picture, refusal } from './support';

const versioned = ({ sys }) => ({ sys: { ...link(sys.id, sys.type).sys, version: sys.version } });
const listing = (...items) => ({ entities: { items } }) as never;
const title = (english, spanish) => ({ title: { 'en-US': english, es: spanish } });

async function inSpanish(cms, query, hides = true) {
  const response = await fetch(`${cms.origin}/content/v1/spaces/local`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${cms.tokens.delivery}`,
      'x-contentful-locale-based-publishing': String(hides),
    },
    body: JSON.stringify({ query: `{ ${query} }` }),
  });
  return (await response.json()).data;
}

test('a bulk action publishes all its items or none, and names each that fails', async () => {
  const cms = await noteBackend();
  const { bulkAction } = cms.management;
  const photo = await cms.draftAsset('photo', await picture(4, 4));
  const good = await cms.draft('note', 'good', {
    title: en('Good'),
    picture: en(link('photo', 'Asset')),
  });
  const bad = await cms.draft('note', 'bad', {});
  const started = await bulkAction.publish({}, listing(...[photo, good, bad].map(versioned)));
  const failed = await bulkAction.get({ bulkActionId: started.sys.id });
  expect(failed.sys.status).toBe('failed');
  expect(failed.error.details.errors).toMatchObject([
    { entity: link('bad'), error: { sys: { id: 'InvalidEntry' } } },
  ]);
  expect(await cms.live()).toEqual({});
  expect((await cms.management.entry.get({ entryId: 'good' })).sys.version).toBe(good.sys.version);

  const checked = await bulkAction.validate({}, listing(link('good')));
  expect(checked.sys.status).toBe('succeeded');
  expect(await cms.live()).toEqual({});

  await bulkAction.publish({}, listing(versioned(photo), versioned(good)));
  expect(Object.keys(await cms.live())).toEqual(['good']);
  await bulkAction.unpublish({}, listing(link('good'), link('photo', 'Asset')));
  expect(await cms.live()).toEqual({});
});

test('a bulk action refuses a version that has changed, a link with none, and 201 items', async () => {
  const cms = await noteBackend();
  const { bulkAction } = cms.management;
  const seen = await cms.draft('note', 'a', { title: en('Seen') });
  await cms.edit('a', { title: en('Unseen') });
  const { error } = await bulkAction.publish({}, listing(versioned(seen)));
  expect(error.details.errors[0].error.sys.id).toBe('VersionMismatch');
  expect((await refusal(bulkAction.publish({}, listing(link('a'))))).status).toBe(422);
  const many = Array.from({ length: 201 }, (_, index) => link(`e${index}`));
  expect((await refusal(bulkAction.unpublish({}, listing(...many)))).message).toContain('200');
});

test('two entries can swap a unique value in one action, and cannot both take it', async () => {
  const cms = await noteBackend();
  await cms.note('a', 'A', { slug: en('one') });
  await cms.note('b', 'B', { slug: en('two') });
  const send = async (a, b) => {
    const both = [await cms.edit('a', { slug: en(a) }), await cms.edit('b', { slug: en(b) })];
    return (await cms.management.bulkAction.publish({}, listing(...both.map(versioned)))).sys
      .status;
  };
  expect(await send('two', 'one')).toBe('succeeded');
  expect(await send('three', 'three')).toBe('failed');
});

test('references give the tree as deep as asked, and name the links that lead nowhere', async () => {
  const cms = await noteBackend();
  await cms.addAsset('photo', await picture(4, 4));
  await cms.draft('note', 'leaf', { picture: en(link('photo', 'Asset')), lead: en(link('root')) });
  await cms.draft('note', 'root', { parts: en([link('leaf'), link('gone')]) });
  const tree = (include) => cms.management.entry.references({ entryId: 'root', include });
  const idsOf = (list) => list.map(({ sys }) => sys.id);
  const { items, includes, errors } = await tree(2);
  expect([items, includes.Entry, includes.Asset].map(idsOf)).toEqual([
    ['root'],
    ['leaf'],
    ['photo'],
  ]);
  expect(errors).toMatchObject([{ details: { id: 'gone' } }]);
  expect((await tree(1)).includes.Asset).toEqual([]);
});

test('one language is published or withdrawn alone', async () => {
  const cms = await noteBackend();
  const { entry } = cms.management;
  const entryId = 'a';
  const draft = await cms.draft('note', entryId, { ...title('Hello', 'Hola'), slug: en('one') });
  const first = await entry.publish({ entryId, locales: ['en-US'] }, draft);
  expect(first.sys.fieldStatus['*']).toEqual({ 'en-US': 'published', es: 'draft' });
  const query = 'note(id: "a", locale: "es") { title } noteCollection(locale: "es") { total }';
  expect(await inSpanish(cms, query)).toEqual({ note: null, noteCollection: { total: 0 } });
  expect((await inSpanish(cms, query, false)).note).toEqual({ title: 'Hello' });

  const edited = await cms.edit(entryId, { ...title('Hello!', 'Hola!'), slug: en('two') });
  const second = await entry.publish({ entryId, locales: ['es'] }, edited);
  expect(second.sys.fieldStatus['*']).toEqual({ 'en-US': 'changed', es: 'published' });
  expect(second.sys.version).toBeGreaterThan(second.sys.publishedVersion + 1);
  expect((await cms.live()).a).toEqual({ ...title('Hello', 'Hola!'), slug: en('one') });

  const third = await entry.unpublish({ entryId, locales: ['es'] }, second);
  expect(third.fields).toEqual(edited.fields);
  expect((await cms.live()).a).toEqual({ title: en('Hello'), slug: en('one') });
  await entry.unpublish({ entryId, locales: ['en-US'] }, third);
  expect(await cms.live()).toEqual({});
});

test('another language stays whole while the default is not out', async () => {
  const cms = await noteBackend();
  const text = { 'en-US': 'Secret', es: 'Texto' };
  const draft = await cms.draft('note', 'a', { ...title('Hello', 'Hola'), text, slug: en('one') });
  const entities = [{ entity: versioned(draft), add: { fields: { '*': ['es'] } } }];
  const { sys } = await cms.management.bulkAction.publishV2({}, {
    action: 'publish',
    entities,
  } as never);
  expect((await cms.management.bulkAction.getV2({ bulkActionId: sys.id })).sys.status).toBe(
    'succeeded',
  );
  expect(
    await inSpanish(cms, 'es: note(id: "a", locale: "es") { text slug } note(id: "a") { text }'),
  ).toEqual({
    es: { text: 'Texto', slug: 'one' },
    note: null,
  });
  expect((await cms.live()).a.text).toEqual({ es: 'Texto' });
});

test('comments have a field, replies and a status, and go with their thread', async () => {
  const cms = await noteBackend();
  const { comment } = cms.management;
  await cms.note('a', 'A');
  const on = { parentEntityType: 'Entry', parentEntityId: 'a' } as const;
  const first = await comment.create(
    { ...on, parentEntityReference: 'fields.title.es' },
    { body: 'Too long?' },
  );
  await comment.create({ entryId: 'a', parentCommentId: first.sys.id }, { body: 'Yes.' });
  const commentId = first.sys.id;
  await comment.update({ entryId: 'a', commentId }, { ...first, status: 'resolved' });
  const { items } = await comment.getMany({ entryId: 'a' });
  expect(items).toMatchObject([
    {
      body: 'Too long?',
      status: 'resolved',
      sys: { parent: null, parentEntity: { sys: { ref: 'fields.title.es' } } },
    },
    { body: 'Yes.', sys: { parent: link(commentId, 'Comment') } },
  ]);
  const rich = await comment.get({ entryId: 'a', commentId, bodyFormat: 'rich-text' });
  expect(rich.body.content[0].content[0]).toMatchObject({ value: 'Too long?' });

  const stranger = { 'x-monomer-editor': 'id=other&name=Other' };
  expect(
    (await cms.raw('DELETE', `/entries/a/comments/${commentId}`, undefined, stranger)).status,
  ).toBe(403);
  await comment.delete({ entryId: 'a', commentId, version: 2 });
  expect((await comment.getMany({ entryId: 'a' })).items).toEqual([]);
});
