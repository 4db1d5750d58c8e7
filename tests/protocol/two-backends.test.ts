import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withStore } from '../../scripts/lib/accounts';
import { oneStartAtATime } from '../../src/monomer/backend/database/database';
import { newAccount } from '../support/accounts';
import { searchKeys } from '../support/backend';
import { accountClient, freshEmail, signUpBody } from '../support/customers';
import { startMailServer } from '../support/mail-server';
import { placeOf } from '../support/stores';
import { en, field, freshBackend, listener, scratchFolder } from './support';

async function pair(first = {}, second = first) {
  const dataDir = await scratchFolder();
  const both = await Promise.all([first, second].map((it) => freshBackend({ dataDir, ...it })));
  await both[0].addType('note', [field('title', 'Symbol')]);
  return both;
}

const idsSentTo = ({ requests }) =>
  requests
    .map(({ body }) => JSON.parse(body))
    .flatMap(({ sys, events }) => events?.map(({ body }) => body.sys.id) ?? sys.id);

test('of many saves of one version, on both, one wins and the rest get 409', async () => {
  const both = await pair();
  await both[0].draft('note', 'a');
  const save = (_, at) =>
    both[at % 2].raw(
      'PUT',
      '/entries/a',
      { fields: { title: en(`${at}`) } },
      { 'x-contentful-version': 1 },
    );
  const answers = await Promise.all(Array.from({ length: 12 }, save));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(11).fill(409)]);
  const winner = answers.find(({ status }) => status === 200).body;
  expect((await both[1].raw('GET', '/entries/a')).body.fields).toEqual(winner.fields);
});

test('what one changes in a search index, the other finds at once', async () => {
  const [one, other] = await pair();
  const headers = { 'x-algolia-application-id': 'app', 'x-algolia-api-key': searchKeys.adminKey };
  const post = async ({ origin }, path, body) => {
    const request = { method: 'POST', headers, body: JSON.stringify(body) };
    return (await fetch(`${origin}/1/indexes/${path}`, request)).json();
  };
  const write = (index, action, objectID) =>
    post(one, `${index}/batch`, { requests: [{ action, body: { objectID } }] });
  const hits = async () => (await post(other, 'live/query', {})).hits.map((hit) => hit.objectID);

  await write('live', 'addObject', 'a');
  expect(await hits()).toEqual(['a']);
  await write('live', 'addObject', 'b');
  await write('live', 'deleteObject', 'a');
  expect(await hits()).toEqual(['b']);
  await write('next', 'addObject', 'c');
  await post(one, 'next/operation', { operation: 'move', destination: 'live' });
  expect(await hits()).toEqual(['c']);
});

test('a session holds on both until either ends it, and each mail leaves once', async () => {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const both = await pair({ variables: { SMTP_URL: mail.url, NEXTAUTH_SECRET: 'shared' } });
  const clients = both.map(({ origin }) => accountClient(() => `${origin}/api`));
  const token = await clients[0].tokenOf(await newAccount(both[0], 'staff'));

  const emails = Array.from({ length: 10 }, freshEmail);
  const signUp = (email, at) =>
    clients[at % 2].call('POST /Account/SignUp', { body: signUpBody(email) });
  await Promise.all(emails.map(signUp));
  const sent = async () =>
    (await clients[1].call('GET /Staff/Mail?status=sent', { token })).json.total;
  await expect.poll(sent, { timeout: 30_000 }).toBe(10);
  await clients[0].call('POST /Account/Logout', { token });
  expect((await clients[1].call('GET /Account/Contact', { token })).status).toBe(401);
  await Promise.all(both.map(({ close }) => close()));
  expect(mail.received.map(({ to }) => to[0].address).sort()).toEqual(emails.sort());
});

test("a site's webhook reaches one site, in order, and outlives the machine that made it", async () => {
  const heard = [];
  let underWay = 0;
  const slowly = async (response) => {
    heard.push(++underWay);
    await delay(60);
    underWay--;
    response.end();
  };
  const sites = [await listener(slowly), await listener(slowly)];
  const both = await pair(
    ...sites.map(({ url }) => ({ site: { origin: url, environment: 'master' } })),
  );
  const hook = { url: `${sites[0].url}/hook`, topics: ['Entry.create'] };
  await both[0].raw('PUT', '/webhook_definitions/site', { ...hook, siteOf: 'master' });
  await both[0].raw('PUT', '/webhook_definitions/other', { ...hook, siteOf: 'staging' });

  const ids = [...'abcdef'];
  for (const [at, id] of ids.entries()) await both[at % 2].draft('note', id);
  const isIdle = async () => (await withStore(both[1], waitingEvents)).length === 0;
  await expect.poll(isIdle, { timeout: 20_000 }).toBe(true);
  expect(sites.flatMap(idsSentTo).sort()).toEqual(ids);
  expect(new Set(heard)).toEqual(new Set([1]));

  await sites[0].close();
  await both[0].draft('note', 'handed-over');
  await expect.poll(() => idsSentTo(sites[1]), { timeout: 20_000 }).toContain('handed-over');
  await both[0].close();
  await both[1].draft('note', 'later');
  await expect.poll(() => idsSentTo(sites[1]), { timeout: 20_000 }).toContain('later');
  expect(sites[1].requests.at(-1).path).toBe('/hook');
});

function waitingEvents({ reader }) {
  return reader.selectFrom('outbox').select('key').where('webhook', '=', 'site').execute();
}

test('starts take turns, also after one has failed', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => void vi.restoreAllMocks());
  const place = await placeOf(await scratchFolder());
  const steps = [];
  const start = () =>
    oneStartAtATime(place, async () => {
      steps.push('begin');
      await delay(100);
      steps.push('end');
      if (steps.length === 2) throw new Error('The first fails.');
    });
  await Promise.allSettled([start(), start(), start()]);
  expect(steps).toEqual(['begin', 'end', 'begin', 'end', 'begin', 'end']);
});
