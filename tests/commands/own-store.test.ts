// What a first start and `dev` do with the store on one's own machine.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { MigrationFunction } from 'contentful-migration';
import { describe, expect, test } from 'vitest';
import { saveSeed } from '../../scripts/commands/seed-save';
import { importSeed } from '../../scripts/lib/content/seed';
import { seedProblems } from '../../scripts/lib/content/seed-age';
import { checkDrift } from '../../src/monomer/model/inspection/drift';
import { readPublished } from '../../src/monomer/model/inspection/snapshot';
import {
  english,
  link,
  projectOf,
  renamesTitle,
  startCheckout,
  type Checkout,
} from '../support/checkout';

const german = { code: 'de', name: 'Deutsch', prefix: '' };
const driftOf = async ({ management }: Checkout, project: ReturnType<typeof projectOf>) =>
  checkDrift({ management, ...project }, await readPublished(management));

const shouts: MigrationFunction = (migration) =>
  migration.transformEntries({
    contentType: 'text',
    from: ['heading'],
    to: ['heading'],
    transformEntryForLocale: (from, code) => ({ heading: `${from.heading[code]}!` }),
  });

describe('a seed', () => {
  test('gets the migrations after the one that it was made at, and never changes the model', async () => {
    const author = await startCheckout(projectOf([renamesTitle]));
    await author.write('a', { heading: 'Hello' });
    await author.write('b', { heading: 'Later' }, false);
    const file = path.join(author.dataDir, 'seed', 'export.json');
    await saveSeed(file, projectOf([renamesTitle]), author.settings);

    const project = projectOf([
      renamesTitle,
      shouts,
      (migration) =>
        void migration.editContentType('text').createField('note').name('Note').type('Text'),
    ]);
    const clone = await startCheckout(project);
    await importSeed(file, project, clone.settings);
    expect(await clone.read('heading')).toEqual({ a: 'published Hello!', b: 'draft Later!' });
    expect(await driftOf(clone, project)).toEqual([]);

    expect(await seedProblems(file, project)).toEqual([]);
    expect(await seedProblems(file, projectOf([shouts])), 'once 0002 is edited').toHaveLength(1);

    await expect(importSeed(file, projectOf(), clone.settings)).rejects.toThrow(
      'made at the migration 0002, which this project lacks',
    );
  });

  test('that names no migration is of the first, and follows the locales of the config', async () => {
    const project = projectOf([renamesTitle], [german, { ...english, prefix: 'en' }]);
    const clone = await startCheckout(project);
    const file = path.join(clone.dataDir, 'seed.json');
    const sys = { id: 'a', contentType: link('text', 'ContentType') };
    const seed = {
      locales: [{ code: 'en', name: 'English', default: true }],
      entries: [{ sys, fields: { title: { en: 'Hi', fr: 'Salut' }, link: { en: link('a') } } }],
    };
    await writeFile(file, JSON.stringify(seed));
    await importSeed(file, project, clone.settings);
    expect((await clone.management.entry.get({ entryId: 'a' })).fields).toEqual({
      heading: { de: 'Hi', en: 'Hi' },
      link: { de: link('a') },
    });
  });
});

describe('an edited migration', () => {
  const quote = (...ids: string[]) =>
    Object.assign<MigrationFunction, object>(
      (migration) => {
        const type = migration.createContentType('quote', { name: 'Quote' });
        for (const id of ids) type.createField(id, { name: id, type: 'Symbol' });
      },
      { toString: () => ids.join() },
    );

  test('is redone if `dev` applied it, and what was typed since stays or comes back', async () => {
    const own = await startCheckout();
    await own.migrate(projectOf([quote('words', 'source')]), true);
    await own.write('q', { words: 'Live', source: 'A book' }, true, 'quote');
    await own.write('q', { words: 'Edited' }, false);

    const renamed = projectOf([quote('saying', 'source', 'year')]);
    expect(await own.migrate(renamed, true)).toContain('Redoing the migrations from 0002');
    expect(await own.read('saying', 'quote')).toEqual({ q: 'changed Edited' });
    expect((await own.graphql('{ quote(id: "q") { saying year } }')).data.quote.saying).toBe(
      'Live',
    );
    expect(await driftOf(own, renamed)).toEqual([]);

    expect(await own.migrate(projectOf([quote('saying')]), true)).toContain('has no place for');
    await own.migrate(projectOf(), true);
    expect(await driftOf(own, projectOf())).toEqual([]);
    await own.migrate(projectOf([quote('saying')]), true);
    await own.migrate(renamed, true);
    expect(await own.read('source', 'quote')).toEqual({ q: 'changed A book' });
  });

  test('transforms the content as it was before, once, and leaves what an editor wrote', async () => {
    const own = await startCheckout(projectOf([renamesTitle]));
    for (const id of ['a', 'b', 'c']) await own.write(id, { heading: id }, id !== 'c');
    await own.migrate(projectOf([renamesTitle, shouts]), true);
    await own.write('b', { heading: 'Mine' });
    await own.management.entry.delete({ entryId: 'c' });

    const asks: MigrationFunction = (migration) =>
      migration.transformEntries({
        contentType: 'text',
        from: ['heading'],
        to: ['heading'],
        transformEntryForLocale: (from, code) => ({ heading: `${from.heading[code]}?` }),
      });
    await own.migrate(projectOf([renamesTitle, asks]), true);
    expect(await own.read('heading')).toEqual({ a: 'published a?', b: 'published Mine' });
    await own.migrate(projectOf([renamesTitle, shouts]));
    expect(await own.read('heading')).toEqual({ a: 'published a!', b: 'published Mine' });
  });

  test('is refused if anything else applied it', async () => {
    const own = await startCheckout(projectOf([quote('words')]));
    await own.migrate(projectOf([quote('words'), renamesTitle]), true);
    await expect(own.migrate(projectOf([quote('other'), renamesTitle]), true)).rejects.toThrow(
      'Migration 0002 changed after it was applied',
    );
  });
});

test('`dev` follows a change of the default locale, with the content', async () => {
  const own = await startCheckout();
  await own.write('a', { title: 'Hello', link: link('a') });
  await own.migrate(projectOf([], [german]), true);
  const { data } = await own.graphql(
    '{ text(id: "a", locale: "de") { title link { sys { id } } } }',
  );
  expect(data.text).toEqual({ title: 'Hello', link: { sys: { id: 'a' } } });
  expect(await driftOf(own, projectOf([], [german]))).toEqual([]);
});
