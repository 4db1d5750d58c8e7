// Migrations that change content, on the real backend.
import type { MigrationFunction } from 'contentful-migration';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { history, startMigrated, type Migrated } from '../support/migrated';

let space: Migrated;
beforeEach(async () => void (space = await startMigrated()));
afterEach(() => space.close());

const copy: MigrationFunction = (migration) => {
  migration.editContentType('product').createField('tagline', { name: 'Tagline', type: 'Symbol' });
  migration.transformEntries({
    contentType: 'product',
    from: ['slogan'],
    to: ['tagline'],
    transformEntryForLocale: ({ slogan }, locale) => ({ tagline: slogan?.[locale] }),
  });
};
const drop: MigrationFunction = (migration) =>
  void migration.editContentType('product').deleteField('slogan');
/** Running this twice on an entry would show. */
const shout: MigrationFunction = (migration) =>
  migration.transformEntries({
    contentType: 'product',
    from: ['slogan'],
    to: ['slogan'],
    transformEntryForLocale: ({ slogan }, locale) =>
      slogan[locale] && { slogan: `${slogan[locale]}!` },
  });

test('a transform keeps each entry’s state, names the archived, and is counted in the plan', async () => {
  await Promise.all([
    space.add('a', 'published'),
    space.add('b', 'archived'),
    space.add('c', 'draft'),
  ]);
  expect(await space.plan([copy, drop])).toEqual([
    'Would apply 0002:',
    '  Add the field product.tagline.',
    '  Set tagline in 2 entries of product: 1 published, 0 changed, 1 draft.',
    '  Skipped, because archived: b.',
    'Would apply 0003:',
    '  DESTRUCTIVE: Remove the field product.slogan, with its value in 3 entries.',
    'Destructive steps need --allow-destructive.',
  ]);
  await expect(space.apply([copy, drop])).rejects.toThrow(
    /Nothing was applied.*\n.*product.slogan/,
  );
  expect(await space.read('tagline')).toEqual({
    a: ['published', undefined],
    b: ['archived', undefined],
    c: ['draft', undefined],
  });

  await space.apply([copy, drop], { allowDestructive: true });
  expect(await space.read('tagline')).toEqual({
    a: ['published', 'a'],
    b: ['archived', undefined],
    c: ['draft', 'c'],
  });
});

const together: MigrationFunction = (migration) => void [copy(migration), drop(migration)];

test.each([
  ['one migration', [together]],
  ['two migrations', [copy, drop]],
])(
  'an unpublished edit is never published, and holds back the drop, in %s',
  async (_, migrations) => {
    await space.add('a', 'changed');
    expect((await space.plan(migrations)).join('\n')).toContain('It will stop here');
    for (let run = 0; run < 2; run++) {
      await expect(space.apply(migrations, { allowDestructive: true })).rejects.toThrow(
        /product.slogan cannot be removed yet.*: a\./,
      );
    }
    const live = async (fields: string) =>
      (await space.graphql(`{ product(id: "a") { ${fields} } }`)).data.product;
    expect(await live('slogan tagline')).toEqual({ slogan: 'a', tagline: null });

    await space.edit('a', {}, true);
    await space.apply(migrations, { allowDestructive: true });
    expect(await live('tagline')).toEqual({ tagline: 'a, edited' });
    expect((await space.graphql('{ product(id: "a") { slogan } }')).status).toBe(400);
  },
);

test('deriving entries publishes no draft, which the DSL would by default', async () => {
  await Promise.all([space.add('a', 'published'), space.add('c', 'draft')]);
  await space.apply([
    (migration) => {
      migration
        .createContentType('quote', { name: 'Quote' })
        .createField('text', { name: 'Text', type: 'Symbol' });
      migration
        .editContentType('product')
        .createField('quote', { name: 'Quote', type: 'Link', linkType: 'Entry' });
      migration.deriveLinkedEntries({
        contentType: 'product',
        derivedContentType: 'quote',
        from: ['slogan'],
        toReferenceField: 'quote',
        derivedFields: ['text'],
        identityKey: ({ slogan }) => `quote-${slogan.en}`,
        deriveEntryForLocale: ({ slogan }, locale) => ({ text: slogan[locale] }),
      });
    },
  ]);
  const { data } = await space.graphql(
    '{ productCollection { items { quote { ... on Quote { text } } } } }',
  );
  expect(data.productCollection.items).toEqual([{ quote: { text: 'a' } }]);
});

test('a run that fails halfway is not recorded, and resumes without changing an entry twice', async () => {
  const ids = Array.from({ length: 130 }, (_, index) => `p${String(index).padStart(3, '0')}`);
  await Promise.all(ids.map((id) => space.add(id, 'published')));
  const { entry } = space.management;
  const { publish } = entry;
  vi.spyOn(entry, 'publish').mockImplementation((address, body) =>
    address.entryId === 'p110' ? Promise.reject(new Error('Lost')) : publish(address, body),
  );
  await expect(space.apply([shout])).rejects.toThrow(/not written:\n {2}p110: Lost/);
  vi.restoreAllMocks();

  const edited = history([shout]).map((file, at) => (at ? { ...file, checksum: 'edited' } : file));
  await expect(space.apply([], { migrations: edited })).rejects.toThrow('a second time: p000, ');

  expect((await space.plan([shout]))[0]).toBe('Would resume 0002:');
  expect(await space.apply([shout])).toEqual(['0002']);
  expect(await space.read('slogan')).toEqual(
    Object.fromEntries(ids.map((id) => [id, ['published', `${id}!`]])),
  );
});

test('an edit made during a run is kept: merged if it is elsewhere, else reported', async () => {
  await Promise.all([space.add('a', 'published'), space.add('b', 'published')]);
  const { entry } = space.management;
  const { createWithId } = entry;
  vi.spyOn(entry, 'createWithId').mockImplementation(async (address, body) => {
    if (address.entryId === 'migration-plan-0')
      await Promise.all([
        space.edit('a', { name: 'Renamed' }),
        space.edit('b', { slogan: 'Mine' }),
      ]);
    return createWithId(address, body);
  });
  await expect(space.apply([shout])).rejects.toThrow('b: An editor changed the fields');
  await space.apply([shout], { skip: ['b'] });
  expect(await space.read('slogan')).toEqual({ a: ['changed', 'a!'], b: ['changed', 'Mine'] });
  expect((await space.read('name')).a).toEqual(['changed', 'Renamed']);
});

test('of two runs at once, one waits and finds nothing to do', async () => {
  await space.add('a', 'published');
  const runs = await Promise.all([space.apply([shout]), space.apply([shout])]);
  expect(runs.flat()).toEqual(['0002']);
  expect(await space.read('slogan')).toEqual({ a: ['published', 'a!'] });
});

test('a dead run’s lock is refused while it is fresh, and taken once it has expired', async () => {
  await space.management.entry.createWithId(
    { entryId: 'migration-lock', contentTypeId: 'monomerMigration' },
    { fields: { name: { en: 'Process 7' } } },
  );
  const impatient = { expiryMilliseconds: 60_000, patienceMilliseconds: 0 };
  await expect(space.apply([shout], { lockTimes: impatient })).rejects.toThrow(
    'Process 7 is still migrating',
  );
  const patient = { expiryMilliseconds: 1000, patienceMilliseconds: 60_000 };
  expect(await space.apply([shout], { lockTimes: patient })).toEqual(['0002']);
});
