// Migrations that make entries from others, and what their plans find.
import type { MigrationFunction } from 'contentful-migration';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { allEntries, stateOf, type PublishState } from '../../src/monomer/engine/stored-entries';
import { startMigrated, type Migrated } from '../support/migrated';

const toEntry = { type: 'Link', linkType: 'Entry' } as const;
const link = (id: string) => ({ sys: { ...toEntry, id } });

const model: MigrationFunction = (migration) => {
  const validations = [{ linkContentType: ['product', 'article'] }];
  const article = migration.createContentType('article', { name: 'Article' });
  article.createField('text', {
    name: 'Text',
    type: 'Symbol',
    required: true,
    validations: [{ unique: true }],
  });
  for (const type of [article, migration.editContentType('product')])
    type.createField('next', { name: 'Next', ...toEntry, validations });
  const page = migration.createContentType('page', { name: 'Page' });
  page.createField('title', { name: 'Title', type: 'Symbol' });
  page.createField('one', { name: 'One', ...toEntry, validations });
  page.createField('many', { name: 'Many', type: 'Array', items: toEntry });
  page.createField('body', { name: 'Body', type: 'RichText' });
  page.createField('only', {
    name: 'Only',
    ...toEntry,
    validations: [{ linkContentType: ['product'] }],
  });
};

const move =
  (more = {}): MigrationFunction =>
  (migration) =>
    migration.transformEntriesToType({
      sourceContentType: 'product',
      targetContentType: 'article',
      updateReferences: true,
      removeOldEntries: true,
      identityKey: ({ slogan }) => `new-${slogan.en[0]}`,
      transformEntryForLocale: ({ slogan, next }) => ({ text: slogan.en, next: next?.en }),
      ...more,
    });

const derive =
  (more = {}): MigrationFunction =>
  (migration) =>
    migration.deriveLinkedEntries({
      contentType: 'product',
      derivedContentType: 'article',
      from: ['slogan'],
      toReferenceField: 'next',
      derivedFields: ['text'],
      identityKey: ({ slogan }) => `new-${slogan.en[0]}`,
      deriveEntryForLocale: ({ slogan }) => ({ text: slogan.en }),
      ...more,
    });

let space: Migrated;
beforeEach(async () => {
  space = await startMigrated();
  await space.apply([model]);
  await Promise.all([space.add('a', 'published'), space.add('b', 'draft')]);
});
afterEach(() => {
  vi.restoreAllMocks();
  return space.close();
});

const apply = (step: MigrationFunction, options = {}) =>
  space.apply([model, step], { allowDestructive: true, ...options });

async function add(contentTypeId: string, entryId: string, state: PublishState, values: object) {
  const { entry } = space.management;
  const fields = Object.fromEntries(Object.entries(values).map(([id, en]) => [id, { en }]));
  const draft = await entry.createWithId({ entryId, contentTypeId }, { fields });
  if (state === 'archived') await entry.archive({ entryId });
  else if (state !== 'draft') await entry.publish({ entryId }, draft);
  if (state === 'changed')
    await entry.update({ entryId }, { ...(await entry.get({ entryId })), fields: {} });
}

const content = () =>
  allEntries(space.management, { 'sys.contentType.sys.id[ne]': 'monomerMigration' });
const states = async () =>
  Object.fromEntries((await content()).map((it) => [it.sys.id, stateOf(it)]));
const embedding = (id: string) => ({
  nodeType: 'document',
  data: {},
  content: [{ nodeType: 'embedded-entry-block', data: { target: link(id) }, content: [] }],
});

test('a move keeps each state, and takes every kind of link with it', async () => {
  await add('product', 'z', 'published', { slogan: 'z', next: link('a') });
  await add('product', 'c', 'published', { slogan: 'c', next: link('z') });
  await add('page', 'live', 'published', {
    one: link('a'),
    many: [link('b'), link('a')],
    body: embedding('a'),
  });
  await add('page', 'draft', 'draft', { body: embedding('b') });
  await apply((migration, context) => {
    move()(migration, context);
    migration.transformEntries({
      contentType: 'page',
      from: [],
      to: ['title'],
      transformEntryForLocale: () => ({ title: 'Later' }),
    });
  });
  expect(await states()).toEqual({
    ...{ 'new-a': 'published', 'new-b': 'draft', 'new-c': 'published', 'new-z': 'published' },
    ...{ live: 'published', draft: 'draft' },
  });
  expect(Object.fromEntries((await content()).map((it) => [it.sys.id, it.fields]))).toMatchObject({
    'new-c': { next: { en: link('new-z') } },
    live: {
      one: { en: link('new-a') },
      many: { en: [link('new-b'), link('new-a')] },
      body: { en: embedding('new-a') },
    },
    draft: { title: { en: 'Later' }, body: { en: embedding('new-b') } },
  });
});

const page = (state: PublishState, values: object) => () => add('page', 'p', state, values);
const gives = (text: unknown) => ({ deriveEntryForLocale: () => ({ text }) });

test.each<[string, MigrationFunction, RegExp, (() => Promise<void>)?]>([
  [
    'a key that is no id',
    derive({ identityKey: () => 'meta um' }),
    /a: identityKey gives "meta um"/,
  ],
  [
    'no key',
    move({ identityKey: ({ slogan }) => (slogan.en === 'a' ? undefined : 'x') }),
    /a: identityKey gives undefined/,
  ],
  [
    'a key of another type',
    derive({ identityKey: () => 'p' }),
    /a: .*id of another entry/,
    page('draft', {}),
  ],
  ['a key of its own type', derive({ identityKey: () => 'b' }), /a: .*id of another entry/],
  [
    'a key that is archived',
    move(),
    /a: .*id of another entry/,
    () => add('article', 'new-a', 'archived', {}),
  ],
  [
    'a value of the wrong type',
    derive(gives(5)),
    /new-a: fields.text.en: The value must be a string/,
  ],
  ['a required value missing', derive(gives('')), /new-a: fields.text.en: .*required/],
  [
    'a value that is taken',
    derive(),
    /new-a: .*"old" has the same value/,
    () => add('article', 'old', 'published', { text: 'a' }),
  ],
  [
    'a field that refuses the new type',
    move(),
    /p: fields.only.en: The content type/,
    page('published', { only: link('a') }),
  ],
  [
    'a link that is not updated',
    move({ updateReferences: false }),
    /p: It links to a,/,
    page('draft', { body: embedding('a') }),
  ],
  [
    'a link from the archive',
    move(),
    /p: It links to a,.*archived/,
    page('archived', { many: [link('a')] }),
  ],
  [
    'a link in a live version alone',
    move(),
    /p: Its live version would still link to a/,
    page('changed', { one: link('a') }),
  ],
  [
    'a live link left unpublished',
    move({ shouldPublish: false }),
    /p: Its live version/,
    page('published', { one: link('a') }),
  ],
  ['unpublished edits', move(), /c: It has unpublished edits/, () => space.add('c', 'changed')],
])('the plan finds %s, and the run writes nothing', async (_, step, cause, prepare) => {
  await prepare?.();
  const before = await content();
  await expect(space.plan([model, step])).rejects.toThrow(cause);
  await expect(apply(step)).rejects.toThrow(cause);
  expect(await content()).toEqual(before);
});

test('what is derived from a draft is a draft, and an entry that exists is shared', async () => {
  await add('article', 'new-c', 'published', { text: 'As it was' });
  await Promise.all([space.add('c', 'published'), space.add('d', 'published')]);
  await apply(derive(), { skip: ['d'] });
  expect(await states()).toMatchObject({ 'new-a': 'published', 'new-b': 'draft', c: 'published' });
  expect(await states()).not.toHaveProperty('new-d');
  const { data } = await space.graphql('{ product(id: "c") { next { ... on Article { text } } } }');
  expect(data.product.next.text).toBe('As it was');
});

test('an entry that is linked or edited during the run is not deleted', async () => {
  const { entry } = space.management;
  const { createWithId } = entry;
  vi.spyOn(entry, 'createWithId').mockImplementation(async (address, body) => {
    if (address.entryId === 'new-a') {
      await add('page', 'late', 'draft', { body: embedding('a') });
      await space.edit('b', { name: 'Mine' });
    }
    return createWithId(address, body);
  });
  const { message } = await apply(move()).then(
    () => new Error('Applied'),
    (error: Error) => error,
  );
  expect(message).toContain('a: It is still linked from late');
  expect(message).toContain('b: An editor changed');
  expect(await states()).toMatchObject({ a: 'published', b: 'draft' });
});
