import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import {
  orderStatuses,
  portalLimits,
  sampleStatuses,
} from '../../src/portal/contracts/portal-terms';
import { line, portalServiceForTests, sender } from '../support/portal-service';

const service = portalServiceForTests({ DEMO: 'true' });
const { call, customer, byStaff, staff, idOf, mailAbout, backend } = service;

const ask = (token: string, body: unknown, headers?: Record<string, string>) =>
  call('POST /Account/Sample', { token, body, headers });

async function enterOrder(token: string, headers?: Record<string, string>) {
  const Items = [line('GUM', 12.5, 'Kilo'), line('OIL', 2, 'Ton')];
  return byStaff('POST /Staff/Order', { AccountId: await idOf(token), Items }, headers);
}

async function attach(
  id: string,
  content: string | Uint8Array<ArrayBuffer>,
  name = 'Nota nº 1.pdf',
) {
  const body = new FormData();
  body.set('file', new File([content], name));
  const headers = { authorization: `Bearer ${staff.token}` };
  const url = `${backend().origin}/api/Staff/Order/${id}/Document`;
  const response = await fetch(url, { method: 'POST', headers, body });
  return { status: response.status, json: await response.json() };
}

test("a request's lines share a new number, and belong to the token's customer", async () => {
  const [own, other] = [await customer(), await customer()];
  const claims = { Name: 'MINE', Customer_Name__r: { External_Id__c: other.email } };
  const lines = [{ ...line('GUM'), ...claims }, line('OIL', '2'), line('GUM', 2)];
  const { json } = await ask(own.token, lines);
  const Name = json[0].Name;
  expect(Name).toMatch(/^AM-\d+$/);
  expect(json).toMatchObject([
    { Name, Product__r: { Name: 'Goma Acácia' }, Quantity__c: 3, Quantity_Type__c: 'Unit' },
    { Name, Status__c: 'Requested', Quantity__c: 2, Quantity_Type__c: 'Kilo' },
  ]);
  const later = (await ask(own.token, [line('OIL')])).json;
  expect((await call('GET /Account/Sample', own)).json).toEqual([...later, ...json]);
  expect((await call(`GET /Account/Sample?id=${Name}`, own)).json).toEqual(json);
  expect((await call('GET /Account/Sample', other)).json).toEqual([]);
  expect((await call(`GET /Account/Sample?id=${Name}`, other)).status).toBe(404);
  expect((await mailAbout(Name)).map(({ To }) => To)).toEqual([
    'atendimento@quimora.example',
    own.email,
  ]);
});

test('one bad line refuses the whole request, and says why', async () => {
  const { token } = await customer();
  const refused = {
    'adds up to 4': [line('GUM', 2), line('GUM', 2)],
    '1 to 3': [line('GUM', 0)],
    'Ask for 1': [line('GUM', 1.5)],
    'no product DRAFT': [line('DRAFT')],
    'comes in: Unit': [line('GUM', 1, 'Ton')],
  };
  for (const [reason, lines] of Object.entries(refused)) {
    const { status, json } = await ask(token, [line('OIL'), ...lines]);
    expect([status, json.errorMessage]).toEqual([400, expect.stringContaining(reason)]);
  }
  expect((await ask(token, [])).status).toBe(400);
  expect((await call('GET /Account/Sample', { token })).json).toEqual([]);
});

test('50 parallel submits make one sample, one order and one move, each with one mail', async () => {
  const [{ token, email }, other] = [await customer(), await customer()];
  const headers = { 'idempotency-key': 'double-click' };
  async function together(send: () => ReturnType<typeof call>) {
    const replies = await Promise.all(Array.from({ length: 50 }, send));
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
    expect(replies[0]!.status).toBeLessThan(300);
    return replies[0]!.json;
  }
  const [{ Id }] = await together(() => ask(token, [line('GUM')], headers));
  await together(() => enterOrder(token, headers));
  await together(() => byStaff(`PATCH /Staff/Sample/${Id}`, { Status__c: 'Approved' }, headers));
  expect((await call('GET /Account/Sample', { token })).json).toHaveLength(1);
  expect((await call('GET /Account/Order', { token })).json).toHaveLength(1);
  expect(await mailAbout(email)).toHaveLength(3);
  expect((await ask(other.token, [line('GUM')], headers)).json[0].Id).not.toBe(Id);
});

test('a product has a line for each unit, and each unit has its own limit', async () => {
  const { token } = await customer();
  const { json } = await ask(token, [line('OIL', 250, 'Mill'), line('OIL', 1, 'Kilo')]);
  expect(json).toMatchObject([{ Quantity__c: 250 }, { Quantity__c: 1 }]);
  for (const tooMuch of [line('OIL', 4, 'Kilo'), line('OIL', 3001, 'Mill')]) {
    expect((await ask(token, [tooMuch])).status).toBe(400);
  }
});

const ShippingAddress = {
  MailingCountry: 'Mexico',
  MailingState: 'Jalisco',
  MailingCity: 'Zapopan',
  MailingPostalCode: '45010',
  MailingStreet: 'Calle Olmo',
  AddressNumber__c: '8',
  AddressDistrict__c: 'Granja',
};

async function sheetOf(path: string) {
  const { text } = await byStaff(`GET /Staff/Export/${path}`);
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

test('a request keeps the address that it was made with, until the account is deleted', async () => {
  const { token, email, password } = await customer();
  await call('PATCH /Account/Contact', { token, body: { MailingStreet: 'Rua das Flores' } });
  const [{ Id }] = (await ask(token, [line('GUM')])).json;
  await ask(token, [{ ...line('GUM'), ShippingAddress }, line('OIL')]);
  await call('PATCH /Account/Contact', { token, body: { MailingStreet: 'Rua Nova' } });
  const streets = (await sheetOf(`Sample?search=${email}`)).map((row) => row['Delivery street']);
  expect(streets).toEqual(['Calle Olmo', 'Calle Olmo', 'Rua das Flores']);
  const gap = { ...line('GUM'), ShippingAddress: { ...ShippingAddress, MailingCity: '' } };
  expect((await ask(token, [gap])).status).toBe(400);

  await call('POST /Account/Delete', { token, body: { currentPassword: password } });
  expect((await byStaff(`GET /Staff/Sample/${Id}`)).json.ShippingAddress).toBeNull();
});

test("a visitor's request has its address and a number, and an ended session makes no visitor", async () => {
  const body = { ...sender, ...line('GUM', 2), ShippingAddress };
  const { ID_Envio } = (await call('POST /Contact/Amostras', { body })).json;
  expect(await sheetOf(`Message?search=${ID_Envio}`)).toMatchObject([
    { Number: ID_Envio, Quantities: '2 Unit', 'Delivery postal code': '45010' },
  ]);
  const CustomerId = await idOf((await customer()).token);
  for (const token of [undefined, (await customer()).token]) {
    const { status } = await call('POST /Contact/Amostras', {
      token,
      body: { ...body, CustomerId },
    });
    expect(status).toBe(401);
  }
});

test("a request's lines move together with one mail, apart from one that is elsewhere", async () => {
  const { token, email } = await customer();
  const lines = (await ask(token, [line('GUM'), line('OIL'), line('OIL', 5, 'Mill')])).json;
  await byStaff(`PATCH /Staff/Sample/${lines[2].Id}`, { Status__c: 'On Hold' });
  for (const Status__c of ['Approved', 'Working', 'Shipped', 'Package Received']) {
    await byStaff(`PATCH /Staff/Sample/${lines[0].Id}`, { Status__c, WholeRequest: true });
  }
  const moved = { Status__c: 'Package Received', History: { length: 5 } };
  const { json } = await call('GET /Account/Sample', { token });
  expect(json).toMatchObject([moved, moved, { Status__c: 'On Hold' }]);
  expect((await mailAbout(lines[0].Name)).filter(({ To }) => To === email)).toHaveLength(6);
});

test("staff name an order's products and correct them, and the customer hears of each change", async () => {
  const { token } = await customer();
  const { Id, Name, Items: Replaces } = (await enterOrder(token)).json;
  const correct = (body: object) => byStaff(`PATCH /Staff/Order/${Id}/Items`, body);
  const refused = await correct({ Items: [line('gum', 1, 'Ton'), line('Goma', 1, 'Ton')] });
  expect(Object.keys(refused.json.errors)).toEqual(['Items.1.Product__r']);

  const Items = [line('goma arábiga', 7, 'Kilo')];
  await correct({ Items, Replaces });
  expect((await correct({ Items, Replaces })).status, 'sent again').toBe(200);
  expect((await correct({ Items: [line('OIL', 1, 'Ton')], Replaces })).status).toBe(409);
  const [{ Id: documentId }] = (await attach(Id, '%PDF-1.4', 'Nota.pdf')).json.Documents;
  await byStaff(`DELETE /Staff/Order/${Id}/Document/${documentId}`);
  await byStaff(`DELETE /Staff/Order/${Id}/Document/${documentId}`);

  expect((await call('GET /Account/Order', { token })).json).toMatchObject([
    { Items: [{ Product__r: { Name: 'Goma Acácia' }, Quantity__c: 7 }], History: { length: 1 } },
  ]);
  await expect
    .poll(async () => (await mailAbout(Name)).map(({ Text }) => Text), { timeout: 10_000 })
    .toEqual(
      [
        /Retiramos.*Nota\.pdf/,
        /novo documento: Nota\.pdf/,
        /Corrigimos.*7 Quilos/s,
        /Registramos/,
      ].map((text) => expect.stringMatching(text)),
    );
});

test('an answer to a message is mailed once and kept, and a report is out of reach', async () => {
  const Email = 'asker@flora.example';
  const send = async (category: string) =>
    (await call(`POST /Contact/${category}`, { body: { ...sender, Email, Idioma: 'pt' } })).json
      .ID_Envio;
  const answer = (id: string) =>
    byStaff(
      `POST /Staff/Message/${id}/Answer`,
      { Text: 'Cinco dias.' },
      { 'idempotency-key': 'k' },
    );
  const id = await send('Vendas');
  await answer(id);
  expect((await answer(id)).json).toMatchObject({
    Status: 'handled',
    Answers: [{ By: `Test staff <${staff.email}>`, Text: 'Cinco dias.' }],
  });
  await expect
    .poll(async () => (await mailAbout(Email)).filter(({ To }) => To === Email), {
      timeout: 10_000,
    })
    .toMatchObject([{ Text: expect.stringContaining('Cinco dias.') }]);
  expect((await answer(await send('Denuncias'))).status).toBe(404);
});

function sampleMayMove(history: string[], to: string) {
  const steps = ['Requested', 'Approved', 'Working', 'Shipped', 'Package Received'];
  const from = history.at(-1)!;
  if (from === 'Cancelled') return false;
  if (from === 'On Hold') return to === 'Cancelled' || to === history.at(-2);
  if (to === 'On Hold' || to === 'Cancelled') return steps.indexOf(from) < steps.indexOf('Shipped');
  return steps.indexOf(to) === steps.indexOf(from) + 1;
}

function orderMayMove(history: string[], to: string) {
  const steps = ['Under Analysis', 'Confirmed', 'In Production', 'Invoiced', 'In Transit'];
  steps.push('Partial Delivery', 'Delivered');
  const from = history.at(-1)!;
  if (from === 'Cancelled') return false;
  if (to === 'Cancelled') return steps.indexOf(from) < steps.indexOf('Invoiced');
  if (from === 'In Transit' && to === 'Delivered') return true;
  return steps.indexOf(to) === steps.indexOf(from) + 1;
}

test.each([
  ['Sample', sampleStatuses, sampleMayMove],
  ['Order', orderStatuses, orderMayMove],
] as const)('any walk of a %s follows the rules, and is dated and mailed', async (...row) => {
  const [kind, statuses, mayMove] = row;
  const { token, email } = await customer();
  const reached = new Set<string>();
  // Most steps take the first way on, so that walks reach the far statuses too.
  const step = fc.oneof(fc.constant(0), fc.nat(2), fc.constantFrom<string>(...statuses));
  const walk = fc.asyncProperty(fc.array(step, { minLength: 9, maxLength: 12 }), async (steps) => {
    const { Id, Name, Status__c } =
      kind === 'Order' ? (await enterOrder(token)).json : (await ask(token, [line('GUM')])).json[0];
    const history: string[] = [Status__c];
    for (const step of steps) {
      const allowed = statuses.filter((status) => mayMove(history, status));
      const to = typeof step === 'string' ? step : (allowed[step] ?? history.at(-1)!);
      const { status, json } = await byStaff(`PATCH /Staff/${kind}/${Id}`, { Status__c: to });
      expect(status, `${history} to ${to}`).toBe(mayMove(history, to) ? 200 : 409);
      if (status !== 200) continue;
      history.push(to);
      reached.add(to);
      expect(new Set(json.Next)).toEqual(new Set(statuses.filter((to) => mayMove(history, to))));
    }
    const [{ History }] = (await call(`GET /Account/${kind}?id=${Name}`, { token })).json;
    const dated = (Status__c: string) => ({ Status__c, StatusDate: expect.stringMatching(/Z$/) });
    expect(History).toEqual(history.map(dated));
    expect((await mailAbout(Name)).filter(({ To }) => To === email)).toHaveLength(history.length);
  });
  const examples: [(number | string)[]][] = [[[0, 0, 0, 0, 0, 0, 'Cancelled']]];
  await fc.assert(walk, { seed: 7, numRuns: 15, examples });
  expect(statuses.slice(1).filter((status) => !reached.has(status))).toEqual([]);
});

test('a move is logged with its author, and mailed in the language of the customer', async () => {
  const credentials = await service.signUp({ PortalLanguage: 'es', MobilePhone: '+5511912345678' });
  await call(`POST /Account/ConfirmEmail${(await service.linkTo(credentials.email)).search}`);
  const token = await service.tokenOf(credentials);
  const [{ Id, Name }] = (await ask(token, [line('GUM')])).json;
  const move = (body: object) => byStaff(`PATCH /Staff/Sample/${Id}`, body);
  for (const Status__c of ['Approved', 'Working', 'Shipped']) await move({ Status__c });
  const { json } = await move({ TrackingCode: 'QM123BR' });
  expect(json.Log.at(-1)).toMatchObject({ By: `Test staff <${staff.email}>` });
  expect((await byStaff('GET /Staff/Sample?search=qm123br')).json.total).toBe(1);
  expect((await byStaff(`GET /Staff/Order/${Id}`)).status).toBe(404);

  const seen = await call(`GET /Account/Sample?id=${Name}`, { token });
  expect(seen.json).toMatchObject([{ TrackingCode: 'QM123BR', History: { length: 4 } }]);
  expect(seen.text).not.toContain(staff.email);
  await expect
    .poll(async () => (await mailAbout(Name))[0]!.Text, { timeout: 10_000 })
    .toMatch(/Enviado.*Goma Arábiga.*QM123BR.*site\.example\/es\/user\/.*\?id=AM-/s);
});

test("an order's PDFs are for its customer and for staff", async () => {
  const [own, other] = [await customer(), await customer()];
  const { status, json: order } = await enterOrder(own.token);
  expect([status, order.Items[0].Quantity__c]).toEqual([201, 12.5]);
  await attach(order.Id, '%PDF-1.4 ação');
  const { Documents } = (await attach(order.Id, '%PDF-1.4 ação')).json;
  expect(Documents).toMatchObject([{ Name: 'Nota nº 1.pdf' }]);
  expect((await attach(order.Id, '<html>')).status).toBe(400);
  expect((await attach(order.Id, new Uint8Array(portalLimits.documentBytes + 1))).status).toBe(413);

  const path = `/Order/${order.Id}/Document/${Documents[0].Id}`;
  expect((await call(`GET /Account${path}`, own)).text).toBe('%PDF-1.4 ação');
  expect((await byStaff(`GET /Account${path}`)).status).toBe(200);
  expect((await call(`GET /Account${path}`, other)).status).toBe(404);
  expect((await call(`GET /Account/Order?id=${order.Name}`, other)).status).toBe(404);
  const othersOrder = (await enterOrder(other.token)).json.Id;
  const borrowed = `GET /Account/Order/${othersOrder}/Document/${Documents[0].Id}`;
  expect((await call(borrowed, other)).status).toBe(404);
  expect((await call('GET /Staff/Order', own)).status).toBe(403);
  expect((await byStaff(`DELETE /Staff${path}`)).json.Documents).toEqual([]);
});

test('staff search, page, count, assign and export', async () => {
  const { token, email } = await customer();
  for (let round = 0; round < 14; round++) await ask(token, [line('GUM'), line('OIL')]);
  await call('PATCH /Account/Contact', { token, body: { FirstName: '=Zoé' } });
  const list = async (query: string) => (await byStaff(`GET /Staff/Sample?${query}`)).json;
  const second = await list('search=ZOE&page=2');
  expect(second).toMatchObject({ total: 28, items: { length: 3 } });
  await byStaff(`PATCH /Staff/Sample/${second.items[0].Id}`, { Status__c: 'Approved' });
  expect(await list('search=zoe&status=Approved')).toMatchObject({
    items: [{ Id: second.items[0].Id }],
    counts: { Requested: 27, Approved: 1 },
  });
  expect([(await list('search=oleo+zoé')).total, (await list('search=%25')).total]).toEqual([
    14, 0,
  ]);
  const [first] = (await byStaff('GET /Staff/Overview')).json.MostRequested;
  expect(first).toMatchObject({
    External_Id__c: 'GUM',
    Requests: (await list('search=gum')).total,
  });

  const { text } = await byStaff(`GET /Staff/Export/Sample?search=${email}`);
  const { data } = Papa.parse(text, { header: true, skipEmptyLines: true });
  expect(data).toMatchObject({ length: 28, 0: { Customer: "'=Zoé customer", Product: 'Óleo' } });

  const assign = async (body: object) => byStaff(`PATCH /Staff/Account/${await idOf(token)}`, body);
  const Owner = { CommunityNickname: 'Rui Braga', Email: 'rui@quimora.example' };
  const Distributor_Agent__r = { Federal_Company_Name__c: 'Sul' };
  await assign({ Owner });
  await assign({ Distributor_Agent__r });
  expect((await assign({ Owner: { ...Owner, Email: 'rui' } })).status).toBe(400);
  const { Account } = (await call('GET /Account/Contact', { token })).json;
  expect(Account).toMatchObject({ Owner, Distributor_Agent__r });
  expect((await byStaff('GET /Staff/Account?search=zoe')).json.counts).toEqual({ assigned: 1 });
  expect((await assign({ Owner: null })).json.Owner.CommunityNickname).toBe('Helena Prado');
});
