import { readFile } from 'node:fs/promises';
import { extract } from 'tar';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withStore } from '../../scripts/lib/accounts';
import { backUp } from '../../src/monomer/backend/backup/backup';
import { restore } from '../../src/monomer/backend/backup/restore';
import { startAccountService } from '../../src/monomer/backend/server';
import portal from '../../src/portal/backend/module';
import guestbook from '../fixtures/guestbook/module';
import { newAccount } from '../support/accounts';
import { accountClient, password } from '../support/customers';
import { placeOf } from '../support/stores';
import { scratchFolder } from './support';

const emptyStore = async (modules = []) => ({ ...(await placeOf(await scratchFolder())), modules });
const tablesOf = (store) => withStore(store, ({ engine, reader }) => engine.tableNames(reader));

async function serve(store) {
  const { origin, close } = await startAccountService({ ...store, host: '127.0.0.1', port: 0 });
  onTestFinished(close);
  return { ...accountClient(() => `${origin}/api`), close };
}

async function copyOf(store, modules) {
  const file = `${await scratchFolder()}/backup.tar.gz`;
  await backUp(store, file);
  const copy = await emptyStore(modules);
  await restore(copy, file);
  return copy;
}

test("the manual's example is the module that these tests run", async () => {
  const manual = await readFile('docs/extending.md', 'utf8');
  for (const name of ['operations', 'module']) {
    expect(manual).toContain(await readFile(`tests/fixtures/guestbook/${name}.ts`, 'utf8'));
  }
});

test('a backend has no route or table of a module until it is declared, and backs it up then', async () => {
  const store = await emptyStore();
  const editor = await newAccount(store);
  const plain = await serve(store);
  const token = await plain.tokenOf(editor);
  const { paths } = (await plain.call('GET /openapi.json')).json;
  expect(Object.keys(paths).join()).not.toMatch(/Notes|Staff|SignUp|Favorite|Sample/);
  expect((await plain.call('GET /Countries')).status).toBe(404);
  expect((await plain.call('GET /Account/Contact', { token })).json).not.toHaveProperty('Account');
  for (const table of ['notes', ...Object.keys(portal.tables)]) {
    expect(await tablesOf(store)).not.toContain(table);
  }

  const { call } = await serve({ ...store, modules: [guestbook] });
  const add = (text, as = token) => call('POST /notes', { token: as, body: { text } });
  expect([(await add('Hi', '')).status, (await add(' ')).status]).toEqual([401, 400]);
  expect(await add('First')).toMatchObject({ status: 201, json: { id: 1, text: 'First' } });
  await add('Second');
  expect((await call('DELETE /Notes/.hidden', { token })).status).toBe(404);
  expect((await call('DELETE /Notes/2', { token })).status).toBe(204);

  const copy = await serve(await copyOf({ ...store, modules: [guestbook] }, [guestbook]));
  expect((await copy.call('GET /Notes')).json).toEqual([{ id: 1, text: 'First' }]);
  expect((await copy.call('POST /Notes', { token, body: { text: 'Third' } })).json.id).toBe(3);
});

test('a job runs again after a failure, until the backend stops', async () => {
  const run = vi.fn().mockRejectedValueOnce(new Error('Once'));
  const jobs = { quick: { everySeconds: 0.005, run } };
  const { close } = await serve(await emptyStore([{ ...guestbook, jobs }]));
  await expect.poll(() => run.mock.calls.length).toBeGreaterThan(1);
  await close();
});

test.each([
  [{ route: 'POST /account/login', access: 'anyone' }, /the route of another/],
  [{ route: 'GET /Plans', access: ['planner'] }, /role "planner"/],
])('a module with the operation %j does not start', async (extra, cause) => {
  const store = await emptyStore([{ ...guestbook, operations: { extra } }]);
  await expect(serve(store)).rejects.toThrow(cause);
});

test('a format 1 store serves its editors with no module, and keeps its rows for one', async () => {
  const old = { dataDir: await scratchFolder(), modules: [] };
  await extract({ file: 'tests/fixtures/format-1/store.tar.gz', cwd: old.dataDir });
  const restored = await emptyStore();
  await restore(restored, 'tests/fixtures/format-1/backup.tar.gz');
  // Its second backup holds the rows that the first restore had no place for.
  const copy = await copyOf(await copyOf(old, []), []);
  for (const store of [old, restored, copy]) {
    const plain = await serve(store);
    expect(await plain.tokenOf({ email: 'editor@flora.example', password })).toBeDefined();
    expect(await plain.tokenOf(await newAccount(store))).toBeDefined();
    await plain.close();

    const { call, tokenOf } = await serve({ ...store, modules: [portal] });
    const token = await tokenOf({ email: 'customer@flora.example', password });
    expect((await call('GET /Account/Export', { token })).json).toMatchObject({
      User: { Account: { Name: 'Flora Ltda' } },
      Favorites: [{ Contentful_Id__c: 'live' }],
      Orders: [{ Name: 'PD-100001', Documents: [{ Size: 16 }] }],
      Messages: [{ Mensagem: 'Qual é o prazo?' }],
    });
  }
});

test("a module's rows outlive it in the store, until a restore is forced or their user goes", async () => {
  const store = await emptyStore([guestbook]);
  const { call, tokenOf, close } = await serve(store);
  for (const text of ['gone', 'kept']) {
    const token = await tokenOf(await newAccount(store, 'editor', `${text}@test.example`));
    await call('POST /Notes', { token, body: { text } });
  }
  await close();
  const without = { ...store, modules: [] };
  const file = `${await scratchFolder()}/backup.tar.gz`;
  await backUp(without, file);
  await expect(restore(without, file)).rejects.toThrow(/not empty/);
  await restore(without, file, true);
  await withStore(without, ({ write }) =>
    write((sql) => sql.deleteFrom('users').where('email', '=', 'gone@test.example').execute()),
  );
  expect((await (await serve(store)).call('GET /Notes')).json).toEqual([{ id: 2, text: 'kept' }]);
});
