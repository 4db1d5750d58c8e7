import { rmSync, writeFileSync } from 'node:fs';
import type { MigrationFunction } from 'contentful-migration';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import replayed from '../../content-model/model.json';
import { applyMigrations } from '../../src/monomer/model/migrations/apply';
import {
  readMigrations,
  type MigrationFile,
} from '../../src/monomer/model/migrations/migration-files';
import { ledgerType } from '../../src/monomer/shared/ledger-type';
import config from '../../src/site.config';
import { startTestBackend } from '../support/backend';
import { monomer, ownVariables, tempFolder } from '../support/programs';

let backend: Awaited<ReturnType<typeof startTestBackend>>;

beforeEach(async () => {
  backend = await startTestBackend();
});
afterEach(() => backend.close());

const file = (name: string, run: MigrationFunction, checksum = name) => ({ name, checksum, run });
const creates =
  (...ids: string[]): MigrationFunction =>
  (migration) => {
    for (const id of ids)
      migration
        .createContentType(id, { name: id })
        .createField('title', { name: 'Title', type: 'Symbol' });
  };
const apply = (migrations: MigrationFile[], dryRun = false) =>
  applyMigrations({ ...backend, locales: config.locales, migrations, dryRun });

async function storedTypes() {
  const { items } = await backend.management.contentType.getMany({});
  return items.filter(({ sys }) => sys.id !== ledgerType && sys.publishedVersion);
}

test('the migrations leave the model that codegen replayed, with help for every field', async () => {
  await apply(await readMigrations('migrations'));
  const stored = await storedTypes();
  expect(stored).toHaveLength(replayed.contentTypes.length);
  for (const type of replayed.contentTypes) {
    expect(stored.find(({ sys }) => sys.id === type.sys.id)).toMatchObject(type);
    const { controls = [] } = await backend.management.editorInterface.get({
      contentTypeId: type.sys.id,
    });
    const helped = controls
      .filter(({ settings }) => settings?.helpText)
      .map(({ fieldId }) => fieldId);
    expect(helped).toEqual(type.fields.map(({ id }) => id));
  }
  const { items } = await backend.management.locale.getMany({});
  expect(items.map(({ code, fallbackCode }) => `${code} ${fallbackCode}`).sort()).toEqual([
    'en pt-BR',
    'es pt-BR',
    'pt-BR null',
  ]);
});

test('a dry run changes nothing, and a second run has nothing to do', async () => {
  const migrations = [file('0001-a', creates('a'))];
  expect(await apply(migrations, true)).toEqual(['0001-a']);
  expect((await backend.management.contentType.getMany({})).total).toBe(0);
  expect(await apply(migrations)).toEqual(['0001-a']);
  expect(await apply(migrations)).toEqual([]);
});

test('an edited, missing or reordered migration is refused', async () => {
  const applied = file('0002-a', creates('a'));
  await apply([applied]);
  await expect(apply([{ ...applied, checksum: 'other' }])).rejects.toThrow(
    '0002-a changed after it was applied',
  );
  await expect(apply([])).rejects.toThrow('0002-a was applied, but its file is missing');
  await expect(apply([file('0001-b', creates('b')), applied])).rejects.toThrow(
    'sorts before 0002-a',
  );
});

test('a space that has the first migration’s model is adopted, and any other is refused', async () => {
  const migrations = [file('0001-a', creates('a')), file('0002-b', creates('b'))];
  const adopt = (dryRun = false) =>
    applyMigrations({ ...backend, locales: config.locales, migrations, adopt: true, dryRun });
  await expect(adopt()).rejects.toThrow('It lacks a.');
  await backend.management.contentType.createWithId(
    { contentTypeId: 'a' },
    { name: 'a', fields: [] },
  );
  expect(await adopt(true)).toEqual(['0002-b']);
  expect(await adopt()).toEqual(['0002-b']);
});

test.each(['13-tagline.ts', '0013_tagline.ts', '0013-tagline.js'])(
  'the file %s is refused rather than passed over',
  async (name) => {
    const folder = tempFolder();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(`${folder}/${name}`, '');
    await expect(readMigrations(folder)).rejects.toThrow(`${name} would never run`);
  },
);

test('two first runs at once apply each migration once', async () => {
  const migrations = [file('0001-a', creates('a'))];
  expect((await Promise.all([apply(migrations), apply(migrations)])).flat()).toEqual(['0001-a']);
});

test('a first run that loses every race to another still ends well', async () => {
  const { locale, contentType } = backend.management;
  const writes = [
    [locale, 'update'],
    [locale, 'create'],
    [contentType, 'createWithId'],
    [contentType, 'publish'],
  ] as const;
  for (const [owner, name] of writes) {
    const write = owner[name];
    vi.spyOn(owner, name).mockImplementation(async (...parameters) => {
      await write(...parameters);
      return write(...parameters);
    });
  }
  expect(await apply([file('0001-a', creates('a'))])).toEqual(['0001-a']);
  expect((await locale.getMany({})).total).toBe(config.locales.length);
});

test('a locale that is refused each time ends the run with the cause', async () => {
  vi.spyOn(backend.management.locale, 'create').mockRejectedValue(new Error('No more locales.'));
  await expect(apply([file('0001-a', creates('a'))])).rejects.toThrow('No more locales.');
});

test('an invalid migration names its cause, and is not recorded', async () => {
  const invalid = file('0001-a', (migration) =>
    migration.editContentType('nothing').deleteField('title'),
  );
  await expect(apply([invalid])).rejects.toThrow(/0001-a is not valid:\n.*"nothing"/);
  expect(await apply([file('0001-a', creates('a'), 'mended')])).toEqual(['0001-a']);
});

test.each(['before', 'after'])('a run that died %s a request is resumed', async (moment) => {
  const migrations = [file('0001-ab', creates('a', 'b'))];
  const { raw } = backend.management;
  const send = raw.http;
  vi.spyOn(raw, 'http').mockImplementation(async (url, request) => {
    if (!url.endsWith('/content_types/b')) return send(url, request);
    if (moment === 'after') await send(url, request);
    throw new Error('connection lost');
  });
  await expect(apply(migrations)).rejects.toThrow(
    '0001-ab failed at PUT /content_types/b: connection lost',
  );

  vi.restoreAllMocks();
  expect(await apply(migrations)).toEqual(['0001-ab']);
  expect((await storedTypes()).map(({ name }) => name).sort()).toEqual(['a', 'b']);
});

test.runIf(process.env.FULL_TESTS)(
  'the command starts a backend for itself',
  async () => {
    const variables = await ownVariables();
    onTestFinished(() => rmSync(variables.DATA_DIR, { recursive: true }));
    expect((await monomer(['migrate'], variables)).output).toMatch(
      /master: (\d+) of \1 migrations applied\.$/,
    );
    expect(await monomer(['migrate'], variables)).toEqual({
      status: 0,
      output: 'master: up to date.',
    });
    expect(await monomer(['migrate', '--env', 'stagin'], variables)).toEqual({
      status: 1,
      output: 'The space has no environment "stagin".',
    });
  },
  180_000,
);
