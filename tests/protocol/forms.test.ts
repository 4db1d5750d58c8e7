import { randomUUID } from 'node:crypto';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { withStore } from '../../scripts/lib/accounts';
import { backUp } from '../../src/monomer/backend/backup/backup';
import { restore } from '../../src/monomer/backend/backup/restore';
import { oldSpamJob } from '../../src/monomer/backend/forms/messages';
import { issueTicket } from '../../src/monomer/backend/forms/tickets';
import { startAccountService } from '../../src/monomer/backend/server';
import { vouchFor } from '../../src/monomer/shared/client-address';
import { newAccount } from '../support/accounts';
import { startTestBackend, type TestBackend } from '../support/backend';
import { accountClient } from '../support/customers';
import { Editor, link } from '../support/editor';
import { startMailServer, type MailServer } from '../support/mail-server';
import { placeOf } from '../support/stores';
import { startFormBackend } from '../support/web-forms';
import { scratchFolder } from './support';

const secret = 'site-secret';
let backend: TestBackend;
let mail: MailServer;
let editor: Editor;
let token: string;
const { call, tokenOf } = accountClient(() => `${backend.origin}/api`);

beforeAll(async () => {
  mail = await startMailServer();
  backend = await startFormBackend({ NEXTAUTH_SECRET: secret, SMTP_URL: mail.url });
  editor = new Editor(backend.management);
  token = await tokenOf(await newAccount(backend, 'editor'));
});
afterAll(() => backend.close().then(mail.close));

test('a space that lacks the type has no form, and that is no failure', async () => {
  const plain = await startTestBackend();
  onTestFinished(plain.close);
  expect((await fetch(`${plain.origin}/api/Form/any?locale=en`)).status).toBe(404);
});

let clients = 0;

/** A published form, and a visitor at an address of their own who has it open in Spanish. */
async function openForm(recipients?: string[]) {
  const field = (fields: Record<string, unknown>) => editor.publish('webFormField', fields);
  const email = await field({ label: 'E-mail', kind: 'Email', required: true });
  const text = await field({ label: { 'pt-BR': 'Recado', es: 'Mensaje' }, kind: 'Long text' });
  const consent = await field({ label: 'Aceito', kind: 'Checkbox', required: true });
  const draft = await editor.draft('webFormField', { label: 'Draft', required: true });
  const questions = [email, text, consent, draft].map(link);
  const form = await editor.publish('webForm', { name: 'Contact', questions, recipients });
  const { id } = form.sys;
  const read = () => call(`GET /Form/${id}?locale=es`);
  const { version } = (await read()).json;
  const client = vouchFor(`203.0.113.${++clients}`, secret);

  function send(
    message: string,
    { body = {}, answers = {}, key = randomUUID() as string, via = call } = {},
  ) {
    const usual = { [email.sys.id]: 'ana@test.example', [consent.sys.id]: true };
    return via(`POST /Form/${id}`, {
      headers: { ...client, 'idempotency-key': key },
      body: {
        locale: 'es',
        version,
        ticket: issueTicket(secret, Date.now() - 5000),
        answers: { ...usual, [text.sys.id]: message, ...answers },
        ...body,
      },
    });
  }
  const list = async (query = '') =>
    (await call(`GET /FormMessage?form=${id}${query}`, { token })).json;
  return { form, email, text, consent, read, send, list };
}

test('a message is stored once, and mailed to recipients whom no visitor is told of', async () => {
  const { form, read, send, list } = await openForm(['a@team.example', 'b@team.example']);
  await editor.change(form, { name: 'Contact\r\nBcc: spy@test.example' });
  expect((await read()).text).not.toContain('team.example');

  const twice = await Promise.all([1, 2].map(() => send('Hola\r\n<b>', { key: 'one' })));
  expect(twice.map(({ status }) => status)).toEqual([201, 201]);
  expect(await list()).toMatchObject({
    total: 1,
    counts: { unread: 1, spam: 0 },
    items: [{ locale: 'es', answers: [{}, { label: 'Mensaje', answer: 'Hola\n<b>' }, {}] }],
  });
  await expect.poll(() => mail.received, { timeout: 10_000 }).toHaveLength(2);
  expect(mail.received.map(({ to }) => to![0]!.address).sort()).toEqual([
    'a@team.example',
    'b@team.example',
  ]);
  expect(mail.received[0]).toMatchObject({
    subject: 'Contact Bcc: spy@test.example #1',
    replyTo: [{ address: 'ana@test.example' }],
    html: expect.stringContaining('&lt;b&gt;'),
  });

  await send('Hola, otra vez', { key: 'one' });
  expect((await list()).total).toBe(2);
});

test('answers are held against the published form, and keep the labels of their time', async () => {
  const { form, email, text, consent, read, send, list } = await openForm();
  const answers = { [email.sys.id]: 'a@b.example\nBcc: c@d.example', [consent.sys.id]: 'true' };
  expect((await send('x'.repeat(5001), { answers })).json.errors).toEqual({
    [email.sys.id]: ['email'],
    [text.sys.id]: ['tooLong'],
    [consent.sys.id]: ['unticked'],
  });
  expect((await send('Hi', { body: { locale: 'fr' } })).status).toBe(404);
  expect((await send('First', { answers: { extra: 'never stored' } })).status).toBe(201);

  await editor.change(consent, { label: 'Aceito tudo' });
  expect((await send('Stale')).status).toBe(409);
  const { version } = (await read()).json;
  expect((await send('Second', { body: { version } })).status).toBe(201);
  await editor.unpublish(form);
  expect((await send('Late', { body: { version } })).status).toBe(404);

  const { items } = await list();
  expect(items.map((each) => each.answers.at(-1).label)).toEqual(['Aceito tudo', 'Aceito']);
});

test('a blind post is refused, a filled trap is kept apart, and a flood is told to wait', async () => {
  const { send, list } = await openForm(['trap@team.example']);
  const fresh = (await call('GET /FormTicket')).json.ticket;
  const tickets = ['', fresh, issueTicket('other', Date.now() - 5000), issueTicket(secret, 1)];
  for (const ticket of tickets) {
    expect((await send('Buy', { body: { ticket } })).json.errors).toHaveProperty('ticket');
  }
  for (let count = 0; count < 20; count++) {
    expect((await send('Buy', { body: { Website: 'x' } })).status).toBe(201);
  }
  expect((await send('One more')).status).toBe(429);
  expect(await list()).toMatchObject({ total: 0, counts: { spam: 20 } });

  const [rescued, recent] = (await list('&folder=spam')).items;
  await call(`PATCH /FormMessage/${rescued.id}`, { token, body: { folder: 'inbox' } });
  await withStore(backend, async (database) => {
    const mails = database.reader.selectFrom('mail').select('recipient');
    expect(await mails.execute()).not.toContainEqual({ recipient: 'trap@team.example' });
    await database.write((sql) =>
      sql.updateTable('form_messages').set({ filed_at: 0 }).where('key', '!=', recent.id).execute(),
    );
    await oldSpamJob.run({ database });
  });
  expect(await list()).toMatchObject({ total: 1, counts: { spam: 1 } });
});

test("a CSV keeps a visitor's text as text, and a backup keeps the messages", async () => {
  const { form, send, list } = await openForm();
  for (const text of ['=1+1', '01310', 'Olá; "sí"\nadiós', 'Deleted']) await send(text);
  const [deleted, last] = (await list()).items;
  await call(`DELETE /FormMessage/${deleted.id}`, { token });
  await call(`PATCH /FormMessage/${last.id}`, { token, body: { isRead: true } });
  expect(await list()).toMatchObject({ total: 3, counts: { unread: 2 } });
  expect((await call('PATCH /FormMessage/1e99', { token, body: {} })).status).toBe(404);

  const url = `${backend.origin}/api/FormExport?form=${form.sys.id}&language=pt&separator=;`;
  const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
  const csv = Buffer.from(await response.arrayBuffer()).toString();
  expect(csv[0]).toBe('\uFEFF');
  const { data } = Papa.parse<string[]>(csv.trim(), { delimiter: ';' });
  expect(data.map((row) => row.slice(5))).toEqual([
    ['Mensaje', 'Aceito'],
    ["'=1+1", 'Sim'],
    ["'01310", 'Sim'],
    ['Olá; "sí"\nadiós', 'Sim'],
  ]);

  const [file, copy] = [
    `${await scratchFolder()}/all.tar.gz`,
    await placeOf(await scratchFolder()),
  ];
  await backUp(backend, file);
  await restore(copy, file);
  const service = await startAccountService({ ...copy, host: '127.0.0.1', port: 0 });
  onTestFinished(service.close);
  const restored = accountClient(() => `${service.origin}/api`);
  const { json } = await restored.call(`GET /FormMessage?form=${form.sys.id}`, { token });
  expect(json).toEqual(await list());
});

test('beside a hosted CMS, a message is checked there and stored here', async () => {
  const { form, send, list } = await openForm();
  const { fetch: direct } = globalThis;
  const hosted = vi.spyOn(globalThis, 'fetch').mockImplementation((url, init) => {
    return direct(String(url).replace('https://graphql.cms.invalid', backend.origin), init);
  });
  onTestFinished(() => hosted.mockRestore());
  const variables = {
    NEXTAUTH_SECRET: secret,
    CONTENTFUL_DOMAIN: 'cms.invalid',
    CONTENTFUL_SPACE_ID: 'local',
    CONTENTFUL_DELIVERY_TOKEN: backend.tokens.delivery,
  };
  const store = await placeOf(await scratchFolder());
  const options = { ...store, host: '127.0.0.1', port: 0, variables };
  const service = await startAccountService(options);
  onTestFinished(service.close);
  const own = accountClient(() => `${service.origin}/api`);

  expect((await send('Hola', { via: own.call })).status).toBe(201);
  const editorToken = await own.tokenOf(await newAccount(store, 'editor'));
  const { json } = await own.call('GET /FormMessage', { token: editorToken });
  expect(json.items).toMatchObject([{ formId: form.sys.id }]);
  expect((await list()).total).toBe(0);
});
