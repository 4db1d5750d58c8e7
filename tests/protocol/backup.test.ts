import { createHash, randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { withStore } from '../../scripts/lib/accounts';
import { readArchive, textMember, writeArchive } from '../../src/monomer/backend/backup/archive';
import { backUp } from '../../src/monomer/backend/backup/backup';
import { restore } from '../../src/monomer/backend/backup/restore';
import { storeDocument } from '../../src/portal/backend/documents';
import { seedRecords } from '../../src/portal/backend/seed';
import { newAccount } from '../support/accounts';
import { searchKeys, temporaryFolder } from '../support/backend';
import { accountClient, freshEmail, mailedLink, signUpBody } from '../support/customers';
import { freePort, monomer } from '../support/programs';
import { placeOf, variablesOf } from '../support/stores';
import {
  addLibrary,
  en,
  field,
  freshBackend,
  picture,
  scratchFolder,
  sharedBackend,
} from './support';

const variables = { NEXTAUTH_SECRET: 'sealing' };
const folder = await temporaryFolder();
const file = path.join(folder, 'site.tar.gz');
const visitor = freshEmail();
let staff;

const original = sharedBackend(
  async (cms) => {
    await addLibrary(cms);
    await cms.add('author', 'odd', { name: en('a\0b\ud800 🧪') });
    staff = await newAccount(cms, 'staff');
    const { call } = accountClient(() => `${cms.origin}/api`);
    await call('POST /Account/SignUp', { body: signUpBody(visitor) });
    await call('POST /Contact/Denuncias', { body: { Assunto: 'Report', Mensagem: 'Something.' } });
    const requests = Array.from({ length: 1200 }, (_, at) => ({
      action: 'addObject',
      body: { objectID: `é${at}`, name: `Salt ${at}` },
    }));
    await askSearch(cms, 'batch', { requests });
    await withStore(cms, async (database) => {
      const lines = [{ Product__r: { External_Id__c: 'GUM', Name: 'Gum' }, Quantity__c: 1 }];
      const order = { kind: 'order', email: visitor, daysAgo: 1, lines, moves: [] };
      const shipments = [order, order];
      await seedRecords(database, {
        handledBy: staff.email,
        customers: [],
        shipments,
        messages: [],
      });
      await database.write(async (sql) => {
        await storeDocument(sql, 1, { name: 'a.pdf', content: randomBytes(70_000) });
        await sql.deleteFrom('shipments').where('key', '=', 2).execute();
      });
    });
    await mkdir(path.join(cms.dataDir, 'secrets'));
    await writeFile(path.join(cms.dataDir, 'secrets/NEXTAUTH_SECRET'), 'sealing');
    await backUp(cms, file);
  },
  { variables, runsWorkers: false },
);
afterAll(() => rm(folder, { recursive: true }));

async function askSearch({ origin }, operation, body) {
  const headers = { 'x-algolia-application-id': 'app', 'x-algolia-api-key': searchKeys.adminKey };
  const request = { method: 'POST', headers, body: JSON.stringify(body) };
  return (await fetch(`${origin}/1/indexes/salts/${operation}`, request)).json();
}

const emptyStore = async () => placeOf(await scratchFolder());

/** Every row of every table, in one order, read without the code of backups. */
function rowsOf(place) {
  return withStore(place, async ({ reader, engine }) => {
    const held = {};
    for (const table of await engine.tableNames(reader)) {
      // A restore renews the marks, which is how caches and sync clients learn of it.
      if (/^(kysely_|sqlite_|store_marks)/.test(table)) continue;
      const rows = await reader.selectFrom(table).selectAll().execute();
      const plain = (row) =>
        table === 'order_documents' ? { ...row, content: Buffer.from(row.content) } : row;
      held[table] = rows.map((row) => JSON.stringify(plain(row))).sort();
    }
    return held;
  });
}

/** A copy of the backup with other members, whose checksum is right. */
async function altered(change) {
  const members = new Map();
  for await (const { name, bytes } of readArchive(file)) members.set(name, await buffer(bytes));
  const manifest = JSON.parse(members.get('manifest.json'));
  change(members, manifest);
  members.set('manifest.json', JSON.stringify(manifest));
  const copy = path.join(await scratchFolder(), 'altered.tar.gz');
  await writeArchive(copy, async (add) => {
    for (const [name, content] of members) await add(textMember(name, content));
  });
  return copy;
}

async function holding(bytes) {
  const copy = path.join(await scratchFolder(), 'other');
  await writeFile(copy, bytes);
  return copy;
}

test('a site moves to SQLite and back with every row, file, secret and counter', async () => {
  const between = { dataDir: await scratchFolder() };
  await restore(between, file);
  const second = path.join(await scratchFolder(), 'second.tar.gz');
  await backUp(between, second);
  const place = await emptyStore();
  await restore(place, second);

  const rows = await rowsOf(original);
  expect(Object.keys(rows).filter((table) => rows[table].length > 0).length).toBeGreaterThan(12);
  expect(await rowsOf(between)).toEqual(rows);
  expect(await rowsOf(place)).toEqual(rows);
  expect((await stat(second)).mode & 0o077).toBe(0);
  const secret = await readFile(path.join(place.dataDir, 'secrets/NEXTAUTH_SECRET'), 'utf8');
  const lastKey = withStore(place, ({ engine, reader }) => engine.lastKey(reader, 'shipments'));
  expect(await lastKey).toBe(2);

  const cms = await freshBackend({ ...place, variables: { NEXTAUTH_SECRET: secret } });
  const { data } = await cms.graphql('{ asset(id: "face") { url } author(id: "odd") { name } }');
  expect(data.author.name).toBe('a\0b\ud800 🧪');
  expect(await buffer((await fetch(data.asset.url)).body)).toEqual(await picture(40, 20));
  expect((await askSearch(cms, 'query', { query: 'salt' })).nbHits).toBe(1200);
  expect((await cms.add('author', 'later', { name: en('Later') })).sys.version).toBe(2);
  const { call, tokenOf } = accountClient(() => `${cms.origin}/api`);
  expect(await tokenOf(staff)).toBeDefined();
  const link = await mailedLink(cms, variables.NEXTAUTH_SECRET, visitor);
  expect((await call(`POST /Account/ConfirmEmail${link.search}`)).status).toBe(200);
});

test('a backup during writes holds one moment', async () => {
  const cms = await freshBackend();
  await cms.addType('note', [field('title', 'Symbol')]);
  let isDone = false;
  let written = 0;
  const write = () => cms.add('note', `n${written++}`, { title: en('A') });
  await write();
  const writing = (async () => {
    while (!isDone) await write();
  })();
  const moment = path.join(await scratchFolder(), 'moment.tar.gz');
  await backUp(cms, moment).finally(() => (isDone = true));
  await writing;

  const place = await emptyStore();
  await restore(place, moment);
  const rows = await rowsOf(place);
  const entries = rows.records.map(JSON.parse).filter(({ kind }) => kind === 'Entry');
  const titled = rows.field_values.map(JSON.parse).filter((row) => row.field === 'title');
  expect(entries.length).toBeGreaterThan(1);
  expect(titled.map(({ record }) => record).sort()).toEqual(entries.map(({ key }) => key).sort());
});

test('a damaged, foreign or newer file is refused before the store is touched', async () => {
  const bytes = await readFile(file);
  const flipped = Buffer.from(bytes);
  flipped[bytes.length - 6] ^= 1;
  const someFile = `files/${createHash('sha256').update('one').digest('hex')}`;
  const refusals = [
    [await holding(bytes.subarray(0, bytes.length / 2)), /cut short or damaged/],
    [await holding(bytes.subarray(0, -1)), /cut short or damaged/],
    [await holding(flipped), /cut short or damaged|not a backup/],
    [await holding('{"entries": []}'), /not a backup/],
    [path.join(folder, 'absent'), /no such file/],
    [await altered((_, manifest) => (manifest.format = 'other')), /not a backup/],
    [await altered((_, manifest) => manifest.version++), /newer version/],
    [await altered((_, { steps }) => steps.push('9999-future')), /newer version/],
    [await altered((members) => members.set('secrets/../../x', 'x')), /does not belong/],
    [await altered((members) => members.set(someFile, 'two')), /has other bytes/],
  ];
  const dataDir = await scratchFolder();
  for (const [given, cause] of refusals) {
    await expect(restore({ dataDir }, given, true)).rejects.toThrow(cause);
  }
  expect(await readdir(dataDir)).toEqual([]);
});

test('a store in use is replaced only when told, and whole or not at all', async () => {
  const cms = await freshBackend({ dataDir: await scratchFolder() });
  await cms.addType('note', []);
  await cms.close();
  const before = await rowsOf(cms);
  await expect(restore(cms, file)).rejects.toThrow(/not empty. Add --force/);
  const orphan = { columns: ['record', 'field', 'locale'], rows: [[1e9, 'a', '']] };
  const broken = await altered((members) =>
    members.set('tables/field_values/1.json', JSON.stringify(orphan)),
  );
  await expect(restore(cms, broken, true)).rejects.toThrow(/Nothing was restored.*foreign key/i);
  expect(await rowsOf(cms)).toEqual(before);

  const older = await altered((_, { steps }) =>
    steps.splice(steps.indexOf('0013-outbox-leases'), 1),
  );
  await restore(cms, older, true);
  expect(await rowsOf(cms)).toEqual(await rowsOf(original));
});

test('a backup that fails leaves the earlier one, and no half file', async () => {
  const cms = await freshBackend();
  await cms.addAsset('face', await picture(2, 2));
  const [hash] = await readdir(path.join(cms.dataDir, 'files'));
  await writeFile(path.join(cms.dataDir, 'files', hash), 'rotten');
  const target = await holding('earlier');
  await expect(backUp(cms, target)).rejects.toThrow(/No backup was written.*has other bytes/);
  await expect(backUp(await emptyStore(), target)).rejects.toThrow(/The store is empty/);
  expect(await readdir(path.dirname(target))).toEqual(['other']);
  expect(await readFile(target, 'utf8')).toBe('earlier');

  await rm(path.join(cms.dataDir, 'files', hash));
  const written = `${target}.incomplete`;
  expect(await backUp(cms, target)).toMatchObject({ lacking: [hash], written });
  expect(await readFile(target, 'utf8')).toBe('earlier');
  expect((await stat(written)).size).toBeGreaterThan(0);
});

test('the commands say what they did, and what sealed mail needs', async () => {
  const written = path.join(await scratchFolder(), 'new/site.tar.gz');
  const backup = await monomer(['backup', written], variablesOf(original));
  expect(backup).toMatchObject({ status: 0, output: expect.stringMatching(/rows and 1 file/) });
  const elsewhere = { ...variablesOf(await emptyStore()), NEXTAUTH_SECRET: 'another secret' };
  expect(await monomer(['restore', written], elsewhere)).toMatchObject({
    status: 0,
    output: expect.stringMatching(/^Restored \d+ rows.*sealed with another NEXTAUTH_SECRET/s),
  });
});

test('a restore is refused while a backend has the store open, on whatever port', async () => {
  const cms = await freshBackend();
  const elsewhere = { ...variablesOf(cms), BACKEND_PORT: String(await freePort()) };
  expect(await monomer(['restore', file, '--force'], elsewhere)).toMatchObject({
    status: 1,
    output: expect.stringContaining('is in use. Stop the site'),
  });
  expect((await cms.management.entry.getMany({})).total).toBe(0);
});
