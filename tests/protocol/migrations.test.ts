import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readMigrations } from '../../src/monomer/model/migrations/migration-files';
import { planMigration } from '../../src/monomer/model/migrations/plan';
import {
  codesOf,
  en,
  field,
  freshBackend,
  link,
  picture,
  refusal,
  sharedBackend,
  type Editor,
} from './support';

/** Sends what contentful-migration plans, with the versions that it predicts. */
async function migrate({ management }: Editor, run) {
  const send = ({ url, ...request }) =>
    management.raw.http(`/spaces/local/environments/master${url}`, request);
  const target = { spaceId: 'local', environmentId: 'master', send };
  const batches = await planMigration({ name: 'test', checksum: '', run }, target);
  for (const request of batches.flatMap((batch) => batch.requests)) await send(request);
}

describe("the project's own migrations", () => {
  const cms = sharedBackend(async (editor) => {
    for (const { run } of await readMigrations('migrations')) await migrate(editor, run);
  });

  test('leave the model that codegen works out offline', async () => {
    const model = JSON.parse(readFileSync('content-model/model.json', 'utf8'));
    const { items } = await cms.management.contentType.getMany({});
    expect(items).toHaveLength(model.contentTypes.length);
    for (const type of model.contentTypes) {
      const contentTypeId = type.sys.id;
      expect(items.find(({ sys }) => sys.id === contentTypeId)).toMatchObject(type);
      const editor = await cms.management.editorInterface.get({ contentTypeId });
      // The fields give a form its order, and the controls have none.
      const { controls, ...layout } = model.editorInterfaces[contentTypeId];
      const byField = (list: { fieldId: string }[] = []) =>
        Object.fromEntries(list.map((control) => [control.fieldId, control]));
      expect(editor).toMatchObject(layout);
      expect(byField(editor.controls)).toEqual(byField(controls));
    }
  });

  test('give a schema that answers a generated query', async () => {
    const answer = await cms.graphql('{ pageCollection(order: sys_publishedAt_DESC) { total } }');
    expect(answer.data).toEqual({ pageCollection: { total: 0 } });
  });

  test.each([
    ['richTextContainer', 'items', 25, 'textBlock'],
    ['richTextContainer', 'cards', 15, 'card'],
    ['textBlock', 'files', 15, 'Asset'],
    ['textBlock', 'images', 5, 'Asset'],
  ])('cap %s.%s at %i', async (type, list, max, target) => {
    const id = `${list}-target`;
    if (target === 'Asset') await cms.addAsset(id, await picture(4, 4));
    else await cms.draft(target, id);
    const links = (count) => en(Array(count).fill(link(id, target === 'Asset' ? target : 'Entry')));
    const fields = {
      title: en('Title'),
      ...(type !== 'textBlock' && { variant: en('image+text') }),
    };

    const { status, errors } = await refusal(
      cms.add(type, list, { ...fields, [list]: links(max + 1) }),
    );
    expect(status).toBe(422);
    expect(errors).toMatchObject([{ name: 'size', path: ['fields', list, 'en-US'], max }]);
    const published = await cms.publish(await cms.edit(list, { [list]: links(max) }));
    expect(published.sys.publishedVersion).toBe(2);
  });
});

describe('a migration of stored content', () => {
  async function notes() {
    const cms = await freshBackend();
    await cms.addType('note', [field('title', 'Symbol'), field('body', 'Text')]);
    await cms.add('note', 'live', { title: en('Live'), body: en('One') });
    await cms.draft('note', 'draft', { title: en('Draft'), body: en('Two') });
    return cms;
  }

  test('renames a field in drafts, published copies, snapshots and the editor', async () => {
    const cms = await notes();
    await migrate(cms, (m) =>
      m.editContentType('note').changeFieldControl('body', 'builtin', 'markdown'),
    );
    await migrate(cms, (m) => m.editContentType('note').changeFieldId('body', 'text'));

    const { entry, snapshot, editorInterface } = cms.management;
    const draft = await entry.get({ entryId: 'draft' });
    expect(draft.fields).toEqual({ title: en('Draft'), text: en('Two') });
    expect(draft.sys.version).toBe(1);
    const { data } = await cms.graphql(
      '{ noteCollection(where: { text: "One" }) { items { text } } }',
    );
    expect(data.noteCollection.items).toEqual([{ text: 'One' }]);
    const { items } = await snapshot.getManyForEntry({ entryId: 'live' });
    expect(items[0].snapshot.fields.text).toEqual(en('One'));
    const { controls } = await editorInterface.get({ contentTypeId: 'note' });
    expect(controls).toContainEqual(
      expect.objectContaining({ fieldId: 'text', widgetId: 'markdown' }),
    );
  });

  test('deletes a field with its values, which a new field of that id does not inherit', async () => {
    const cms = await notes();
    await migrate(cms, (m) => m.editContentType('note').deleteField('body'));
    expect(codesOf(await cms.graphql('{ note(id: "live") { body } }'))).toEqual(['INVALID_QUERY']);
    await migrate(cms, (m) =>
      m.editContentType('note').createField('body').name('B').type('Integer'),
    );
    expect((await cms.graphql('{ note(id: "live") { body } }')).data).toEqual({
      note: { body: null },
    });
  });

  test('transforms entries after a rename, and keeps each publish state', async () => {
    const cms = await notes();
    await migrate(cms, (m) => {
      m.editContentType('note').changeFieldId('body', 'text');
      m.transformEntries({
        contentType: 'note',
        from: ['text'],
        to: ['title'],
        transformEntryForLocale: ({ text }, locale) => ({ title: text[locale].toUpperCase() }),
      });
    });
    const { items } = await cms.management.entry.getMany({ query: { order: 'sys.id' } });
    expect(
      items.map(({ sys, fields }) => [sys.version, sys.publishedVersion, fields.title]),
    ).toEqual([
      [2, undefined, en('TWO')],
      [4, 3, en('ONE')],
    ]);
  });

  test('creates tags, sets them, and deletes an empty content type', async () => {
    const cms = await notes();
    await cms.addType('unused', [field('name', 'Symbol')]);
    await migrate(cms, (m) => {
      m.createTag('old', { name: 'Old' }, 'public');
      m.setTagsForEntries({
        contentType: 'note',
        from: ['title'],
        setTagsForEntry: () => [link('old', 'Tag')],
      });
      m.deleteContentType('unused');
    });
    const tagged = await cms.management.entry.getMany({
      query: { 'metadata.tags.sys.id[in]': 'old' },
    });
    expect(tagged.total).toBe(2);
    const gone = cms.management.contentType.get({ contentTypeId: 'unused' });
    expect(await refusal(gone)).toMatchObject({ name: 'NotFound' });
  });
});
