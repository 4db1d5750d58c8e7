// What the commands do about releases that have yet to go out.
import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { MigrationFunction } from 'contentful-migration';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { exportTo } from '../../scripts/commands/export';
import { importFrom } from '../../scripts/lib/import-file';
import { checkContent } from '../../src/monomer/model/inspection/content-checks';
import { checkReleases } from '../../src/monomer/model/inspection/release-checks';
import { readPublished } from '../../src/monomer/model/inspection/snapshot';
import { editsBetween, versionsOf } from '../../src/monomer/model/migrations/edits';
import { noteBackend, releasing } from '../protocol/release-support';
import { editorOf, en, freshBackend, link, picture } from '../protocol/support';
import { settingsOf, temporaryFolder } from '../support/backend';
import { locales, startMigrated, type Migrated } from '../support/migrated';

let space: Migrated;
let cms: ReturnType<typeof releasing>;
let release: string;
beforeEach(async () => {
  space = await startMigrated();
  cms = releasing(editorOf(space));
  await space.add('a', 'published');
  release = await cms.open();
});
afterEach(() => space.close());

const shout: MigrationFunction = (migration) =>
  migration.transformEntries({
    contentType: 'product',
    from: ['slogan'],
    to: ['slogan'],
    transformEntryForLocale: ({ slogan }, locale) =>
      slogan?.[locale] && { slogan: `${slogan[locale]}!` },
  });

test('a transform reaches a release that changes other fields', async () => {
  await cms.editIn(release, 'a', { name: { en: 'Launch' } });
  await space.apply([shout]);
  await cms.send(release);
  expect((await cms.live()).a).toEqual({ name: { en: 'Launch' }, slogan: { en: 'a!' } });
});

test('a transform waits for a release that would miss it, and a plan names what a release would lose', async () => {
  const fields = { slogan: { en: 'New' } };
  await space.management.entry.createWithId(
    { releaseId: release, entryId: 'new', contentTypeId: 'product' },
    { fields },
  );
  await expect(space.apply([shout])).rejects.toThrow(
    `new: slogan changes in the release "Launch" (${release})`,
  );
  expect((await cms.live()).a.slogan.en).toBe('a');
  const drop = (migration) => void migration.editContentType('product').deleteField('slogan');
  expect((await space.plan([drop])).join()).toContain('in 1 entry and the release "Launch"');
  await space.apply([shout], { skip: [release] });
  expect((await cms.live()).a.slogan.en).toBe('a!');
});

test('a transform brings back no language that was withdrawn', async () => {
  const both = [...locales, { code: 'es', name: 'Español', prefix: 'es' }] as const;
  await space.apply([], { locales: both });
  const { entry } = space.management;
  await entry.unpublish({ entryId: 'a', locales: ['es'] }, await entry.get({ entryId: 'a' }));
  await space.apply([shout], { locales: both });
  expect((await cms.live()).a.slogan.en).toBe('a!');
  expect((await entry.get({ entryId: 'a' })).sys.fieldStatus['*']).toEqual({
    en: 'published',
    es: 'draft',
  });
});

test('a deploy notices an edit inside a release', async () => {
  await cms.editIn(release, 'a', { name: { en: 'One' } });
  const before = await versionsOf(space.management);
  await cms.editIn(release, 'a', { name: { en: 'Two' } });
  expect(editsBetween(before, await versionsOf(space.management))).toEqual([`Release ${release}`]);
});

test('the doctor names a conflict, and a value that the model no longer takes', async () => {
  await cms.editIn(release, 'a', { name: { en: 'Far too long' }, slogan: { en: 'Mine' } });
  await space.edit('a', { slogan: 'Theirs' }, true);
  await space.apply([
    (migration) =>
      void migration
        .editContentType('product')
        .editField('name')
        .validations([{ size: { max: 5 } }]),
  ]);
  const config = { name: 'Test', locales, routes: {} };
  const live = await readPublished(space.management);
  const findings = await checkReleases(space.management, live, (content) =>
    checkContent(content, config),
  );
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/"Launch".*conflicts with a change outside/),
    expect.stringMatching(/"Launch".*product\.name/),
  ]);
});

test('an export carries open releases, their files and their conflicts to another store', async () => {
  const source = await noteBackend();
  await source.note('a', 'Old');
  await source.draftAsset('photo', await picture(4, 4));
  const id = await source.open([{ entity: link('photo', 'Asset') }]);
  await source.editIn(id, 'a', { title: en('Release'), picture: en(link('photo', 'Asset')) });
  await source.fix('a', { title: en('Outside') });
  const folder = await temporaryFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = path.join(folder, 'export.json');
  expect(await exportTo(file, settingsOf(source))).toContain('1 open release');

  const target = releasing(await freshBackend());
  expect(await importFrom(file, settingsOf(target))).toContain(
    'These releases are open, with no schedule: Launch',
  );
  await target.resolve(id, 'a', 'release', { field: 'title', locale: 'en-US' });
  expect((await target.send(id)).sys.status).toBe('succeeded');
  const { data } = await target.graphql('{ note(id: "a") { title picture { url } } }');
  expect(data.note.title).toBe('Release');
  expect((await fetch(data.note.picture.url)).status).toBe(200);
});
