// The files of tests/fixtures/format-1 were written by the release that they name. Never write them again.
import { rm } from 'node:fs/promises';
import { extract } from 'tar';
import { expect, onTestFinished, test, vi } from 'vitest';
import { prepareUsers } from '../../scripts/lib/accounts';
import { storedSecret } from '../../scripts/lib/secrets';
import { backUp } from '../../src/monomer/backend/backup/backup';
import { restore } from '../../src/monomer/backend/backup/restore';
import type { StorePlace } from '../../src/monomer/backend/database/engine';
import facts from '../fixtures/format-1/facts.json';
import { searchKeys, settingsOf, startTestBackend, temporaryFolder } from '../support/backend';
import { accountClient, mailedLink, password } from '../support/customers';
import { placeOf } from '../support/stores';

const folder = 'tests/fixtures/format-1';

async function scratch() {
  const dataDir = await temporaryFolder();
  onTestFinished(() => rm(dataDir, { recursive: true }));
  return dataDir;
}

/** The store is SQLite's, so it reaches PostgreSQL as any other would: through a backup. */
async function unpackStore(place: StorePlace) {
  const dataDir = place.databaseUrl ? await scratch() : place.dataDir;
  await extract({ file: `${folder}/store.tar.gz`, cwd: dataDir });
  if (!place.databaseUrl) return;
  await backUp({ dataDir }, `${dataDir}/moved.tar.gz`);
  await restore(place, `${dataDir}/moved.tar.gz`);
}

test.each([
  ['store', unpackStore],
  ['backup', (place: StorePlace) => restore(place, `${folder}/backup.tar.gz`)],
])('a %s of format 1 opens with everything in it, and its demo users end', async (_, open) => {
  // Sessions and mail last only so long.
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(facts.writtenAt), shouldAdvanceTime: true });
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
    printed.mockRestore();
  });
  const place = await placeOf(await scratch());
  await open(place);
  const secret = storedSecret(place.dataDir, 'NEXTAUTH_SECRET');
  const variables = {
    NEXTAUTH_SECRET: secret,
    CONTACT_RECIPIENTS: '{"Denuncias": "staff@flora.example"}',
  };
  const backend = await startTestBackend({ dataDir: place.dataDir, variables });
  onTestFinished(backend.close);

  const { data } = await backend.graphql(
    '{ noteCollection(order: title_ASC) { items { title file { url } } } }',
  );
  expect(data.noteCollection.items).toMatchObject([
    { title: 'As published' },
    { title: 'Loção de açaí' },
  ]);
  expect(await (await fetch(data.noteCollection.items[1].file.url)).text()).toBe(
    '%PDF-1.4 leaflet',
  );
  const { items } = await backend.management.entry.getMany({ query: { order: 'sys.id' } });
  expect(items.map(({ sys, fields }) => [fields.title['en-US'], Boolean(sys.archivedAt)])).toEqual([
    ['Put away', true],
    ['Never published', false],
    ['As edited', false],
    ['Loção de açaí', false],
  ]);
  const found = await fetch(`${backend.origin}/1/indexes/notes/query`, {
    method: 'POST',
    headers: {
      'x-algolia-application-id': searchKeys.appId,
      'x-algolia-api-key': searchKeys.searchKey,
    },
    body: '{"query": "acai"}',
  });
  expect((await found.json()).hits).toMatchObject([{ objectID: 'live' }]);

  const { call, tokenOf } = accountClient(() => `${backend.origin}/api`);
  const get = (path: string, token: string) => call(`GET ${path}`, { token });
  const { demo, real } = facts.sessions;
  expect((await get('/Account/Contact', demo)).status).toBe(200);
  vi.stubEnv('DEMO', 'false');
  await prepareUsers(settingsOf(backend));
  expect((await get('/Account/Contact', demo)).status).toBe(401);
  expect(printed.mock.calls.join()).toMatch(/Removed 3 demo users.*A whistleblowing report waits/);

  const copy = (await get('/Account/Export', real)).json;
  expect(copy).toMatchObject({
    User: { Email: 'customer@flora.example', Account: { Name: 'Flora Ltda' } },
    Favorites: [{ Contentful_Id__c: 'live' }],
    Samples: [{ Name: 'AM-100001', ShippingAddress: { MailingStreet: copy.User.MailingStreet } }],
    Orders: [{ Name: 'PD-100001', Status__c: 'Confirmed' }],
    Messages: [{ Mensagem: 'Qual é o prazo?' }],
    Events: [{ name: 'view-video' }],
  });
  const [{ Id, Documents }] = copy.Orders;
  expect((await get(`/Account/Order/${Id}/Document/${Documents[0].Id}`, real)).text).toBe(
    '%PDF-1.4 invoice',
  );
  const staff = await tokenOf({ email: 'staff@flora.example', password });
  expect((await get('/Staff/Message?category=Denuncias', staff)).json.items).toMatchObject([
    { Mensagem: 'Tambores na doca.' },
  ]);
  const email = 'editor@flora.example';
  expect((await get(`/Staff/Mail?search=${email}`, staff)).json.items).toMatchObject([
    { Text: null },
  ]);
  const resetCode = (await mailedLink(place, secret, email)).searchParams.get('code');
  const body = { email, resetCode, newPassword: 'Newer-pass2' };
  expect((await call('POST /Account/ResetPassword', { body })).status).toBe(200);
});
