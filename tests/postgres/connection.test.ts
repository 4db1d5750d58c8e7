import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { withStore } from '../../scripts/lib/accounts';
import { openDatabase } from '../../src/monomer/backend/database/database';
import { en, field, freshBackend, listener, scratchFolder } from '../protocol/support';
import { cableTo } from '../support/cable';
import { freePort } from '../support/programs';
import { postgresPlace, postgresUrl } from '../support/stores';

test('a wrong address is explained in one line, with no password', async () => {
  const changed = (parts) =>
    Object.assign(new URL(postgresUrl), { password: 'hunter2' }, parts).href;
  const explanations = [
    [changed({ port: await freePort() }), /of DATABASE_URL cannot be opened: .*ECONNREFUSED/],
    [changed({ username: 'stranger' }), /cannot be opened: .*"stranger"/],
    [changed({ pathname: '/absent' }), /\/absent of DATABASE_URL cannot be opened/],
    ['mysql://ana:hunter2@127.0.0.1/site', /must look like postgres:/],
    ['postgres://localhost:1/hunter2@127.0.0.1/site', /percent-encoded/],
    ['hunter2', /must look like postgres:/],
  ];
  for (const [databaseUrl, explanation] of explanations) {
    const error = await openDatabase({ dataDir: '', databaseUrl }).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'UserError', message: expect.stringMatching(explanation) });
    expect(error.message).not.toMatch(/hunter2|\n/);
  }
});

test('while the database is away every API says so, and afterwards all carry on', async () => {
  const { dataDir, databaseUrl } = await postgresPlace(await scratchFolder());
  const cable = await cableTo(databaseUrl);
  onTestFinished(cable.cut);
  const cms = await freshBackend({ dataDir, databaseUrl: cable.url });
  const site = await listener();
  await cms.addType('note', [field('title', 'Symbol')]);
  await cms.raw('PUT', '/webhook_definitions/site', { url: site.url, topics: ['Entry.publish'] });
  const query = '{ note(id: "a") { title } }';

  cable.cut();
  const away = 'The database cannot be reached. Try again shortly.';
  expect((await fetch(`${cms.origin}/health`)).status).toBe(503);
  expect(await cms.raw('PUT', '/tags/a', {})).toMatchObject({
    status: 503,
    body: { message: away },
  });
  expect((await cms.graphql(query)).errors).toMatchObject([{ message: away }]);
  const headers = { authorization: 'Bearer any' };
  const contact = await fetch(`${cms.origin}/api/Account/Contact`, { headers });
  expect([contact.status, (await contact.json()).errorMessage]).toEqual([503, away]);

  await cable.mend();
  await cms.add('note', 'a', { title: en('Back') });
  expect((await cms.graphql(query)).data.note.title).toBe('Back');
  await expect.poll(() => site.requests.length, { timeout: 10_000 }).toBe(1);
});

test('a write whose connection is ended leaves nothing, and the next one works', async () => {
  await withStore(await postgresPlace(await scratchFolder()), async ({ write, reader }) => {
    const count = (within, name) =>
      within.insertInto('counters').values({ name, value: 1 }).execute();
    const doomed = write(async (within) => {
      await count(within, 'lost');
      await sql`select pg_terminate_backend(pg_backend_pid())`.execute(within);
    });
    const next = write((within) => count(within, 'kept'));
    await expect(doomed).rejects.toThrow(/terminat/);
    await next;
    expect(await reader.selectFrom('counters').select('name').execute()).toEqual([
      { name: 'kept' },
    ]);
  });
});
