import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { readConnection } from '../../src/monomer/engine/connection';
import { managementClient } from '../../src/monomer/engine/management';
import { searchClient } from '../../src/monomer/engine/search-client';
import { searchKeys, searchVariables } from '../support/backend';
import { expect as usually, test } from '../support/browser';
import { accountClient, freshEmail, signUpBody } from '../support/customers';
import { Editor, link } from '../support/editor';
import { startMailServer } from '../support/mail-server';
import { freePort, launchMonomer, tempFolder } from '../support/programs';
import { dropSchemas, postgresPlace, postgresUrl, redisUrl, variablesOf } from '../support/stores';

test.skip(!postgresUrl || !redisUrl, 'It needs TEST_DATABASE_URL and TEST_REDIS_URL.');

// Each site renders its first page, and loads its indexer, in the middle of this.
const expect = usually.configure({ timeout: 60_000 });

const cleanUps: (() => unknown)[] = [];
test.afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function startMachine(shared: Record<string, string | undefined>) {
  const ports = { PORT: String(await freePort()), BACKEND_PORT: String(await freePort()) };
  const variables = { ...shared, ...ports };
  const program = launchMonomer(['start'], variables);
  cleanUps.push(() => program.stop());
  await program.printed('Ready at');
  const origin = `http://127.0.0.1:${ports.PORT}`;
  const backend = `http://127.0.0.1:${ports.BACKEND_PORT}`;
  const management = managementClient(readConnection(variables), 'management');
  const search = searchClient({ origin: backend, ...searchKeys, key: searchKeys.searchKey });
  return {
    program,
    management,
    editor: new Editor(management),
    accounts: accountClient(() => `${backend}/api`),
    read: async (path: string) => (await fetch(origin + path)).text(),
    async hits(query: string) {
      const asked = { indexName: 'products_formulations', searchParams: { query } };
      return (await search.searchSingleIndex(asked)).nbHits;
    },
  };
}

test('two machines start together on one database, and act as one site @full', async () => {
  test.setTimeout(300_000);
  const dataDir = tempFolder();
  const mail = await startMailServer();
  cleanUps.push(() => rmSync(dataDir, { recursive: true }), dropSchemas, mail.close);
  const shared = {
    ...variablesOf(await postgresPlace(dataDir)),
    ...searchVariables,
    REDIS_URL: redisUrl,
    SMTP_URL: mail.url,
    SITE_URL: 'http://site.example',
    DEMO: 'false',
    CONTENTFUL_SPACE_ID: randomUUID(),
    CONTENTFUL_MANAGEMENT_TOKEN: 'management',
  };
  const both = await Promise.all([startMachine(shared), startMachine(shared)]);
  const [one, other] = both;
  expect(both.filter(({ program }) => program.output.includes('Applying'))).toHaveLength(1);

  const page = await one.editor.page([], { title: 'First' });
  async function bothShow(title: string) {
    for (const { read } of both)
      await expect.poll(() => read(page.path)).toContain(`<title>${title}`);
  }

  await test.step('a publish on either reaches the cached page of both', async () => {
    await bothShow('First');
    for (const [at, { editor }] of both.entries()) {
      await editor.change(page, { title: `From ${at}` });
      await bothShow(`From ${at}`);
    }
  });

  await test.step('and both search indexes', async () => {
    for (const { hits } of both) expect(await hits('xanthan')).toBe(0);
    await one.editor.publish('product', {
      productType: 'Product',
      productName: 'Xanthan',
      sku: 'X1',
    });
    for (const { hits, read } of both) {
      await expect.poll(() => hits('xanthan')).toBe(1);
      await expect.poll(() => read('/api/search/products?term=xanthan')).toContain('Xanthan');
    }
  });

  await test.step('a scheduled publish happens once', async () => {
    const address = { entryId: page.sys.id };
    const before = await one.management.entry.get(address);
    const fields = { ...before.fields, title: { 'pt-BR': 'Scheduled' } };
    await one.management.entry.update(address, { ...before, fields });
    await other.management.scheduledActions.create(
      {},
      {
        action: 'publish',
        entity: link(page),
        environment: link({ sys: { type: 'Environment', id: 'master' } }),
        scheduledFor: { datetime: new Date(Date.now() + 2000).toISOString() },
      },
    );
    await bothShow('Scheduled');
    const { sys } = await other.management.entry.get(address);
    expect(sys.publishedCounter).toBe(before.sys.publishedCounter! + 1);
  });

  const emails = both.flatMap(() => [freshEmail(), freshEmail()]);
  for (const [at, email] of emails.entries()) {
    await both[at % 2]!.accounts.call('POST /Account/SignUp', { body: signUpBody(email) });
  }
  await expect.poll(() => mail.received.length).toBe(emails.length);

  await test.step('the machine that started last stops, and the other still hears', async () => {
    const [last, first] = one.program.output.includes('Applying') ? [other, one] : [one, other];
    expect(await last.program.stop()).toBe(0);
    await first.editor.change(page, { title: 'Alone' });
    await expect.poll(() => first.read(page.path)).toContain('<title>Alone');
  });

  expect(mail.received.map(({ to }) => to![0]!.address).sort()).toEqual(emails.sort());
});
