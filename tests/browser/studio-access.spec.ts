import type { APIRequestContext } from '@playwright/test';
import { ledgerType } from '../../src/monomer/shared/ledger-type';
import { maxUploadBytes, proxyPath as cma } from '../../src/monomer/shared/studio-proxy';
import { newAccount, signIn, signOut } from '../support/accounts';
import { link } from '../support/editor';
import { expect, test as base } from '../support/own-site';

const secretTitle = 'Unannounced launch';

const test = base.extend<{ draftId: string; editor: APIRequestContext }>({
  draftId: async ({ site }, provide) => {
    await provide((await site.editor.draft('page', { title: secretTitle, slug: 'launch' })).sys.id);
  },
  editor: async ({ site, page }, provide) => {
    await signIn(page.request, await newAccount(site.backend));
    await provide(page.request);
  },
});

const guardedCalls = (id: string) =>
  [
    ['GET', `/api/studio/preview-link?entryId=${id}&locale=en&use=share`],
    ['GET', `${cma}/entries`],
    ['GET', `${cma}/entries/${id}`],
    ['GET', `${cma}/entries/${id}/snapshots`],
    ['GET', `${cma}/assets`],
    ['GET', `${cma}/public/content_types`],
    ['GET', `${cma}/editor_interfaces`],
    ['GET', `${cma}/scheduled_actions`],
    ['POST', `${cma}/entries`],
    ['POST', `${cma}/uploads`],
    ['POST', `${cma}/scheduled_actions`],
    ['PUT', `${cma}/entries/${id}/published`],
    ['DELETE', `${cma}/entries/${id}`],
  ] as const;

/** The answers to the calls that read or change drafts, and to the pages that show them. */
async function expectShutOut(request: APIRequestContext, id: string, status: number, headers = {}) {
  for (const [method, url] of guardedCalls(id)) {
    expect((await request.fetch(url, { method, headers })).status(), `${method} ${url}`).toBe(
      status,
    );
  }
  expect((await request.get(`/preview/${id}`, { headers })).status()).toBe(404);
  for (const url of ['/studio', `/studio/entries/${id}`, `/preview/${id}`]) {
    const html = await (await request.get(url, { headers })).text();
    expect(html, url).not.toMatch(new RegExp(`${secretTitle}|spaceKey`));
  }
}

for (const [role, status] of [
  [undefined, 401],
  ['customer', 403],
  ['staff', 403],
] as const) {
  test(`a ${role ?? 'visitor'} account reaches no draft and no call`, async ({
    site,
    request,
    draftId,
  }) => {
    if (role) await signIn(request, await newAccount(site.backend, role));
    await expectShutOut(request, draftId, status);
    expect((await site.backend.management.entry.get({ entryId: draftId })).sys.version).toBe(1);
  });
}

test('an editor reads them, uncached, and is given no token', async ({ site, editor, draftId }) => {
  const reads = guardedCalls(draftId).flatMap(([method, url]) => (method === 'GET' ? url : []));
  let all = '';
  for (const url of [...reads, '/studio', `/preview/${draftId}`, '/api/auth/session']) {
    const response = await editor.get(url);
    expect([response.status(), response.headers()['cache-control']], url).toEqual([
      200,
      expect.stringContaining('no-store'),
    ]);
    all += await response.text();
  }
  for (const text of [secretTitle, 'spaceKey', 'noindex']) expect(all).toContain(text);
  for (const text of [...Object.values(site.backend.tokens), 'accessToken'])
    expect(all.includes(text), text).toBe(false);
});

test('a cookie that was kept from before signing out is dead', async ({
  editor,
  request,
  draftId,
}) => {
  const { cookies } = await editor.storageState();
  const headers = { cookie: cookies.map(({ name, value }) => `${name}=${value}`).join('; ') };
  expect((await request.get(`${cma}/entries`, { headers })).status()).toBe(200);
  await signOut(editor);
  await expectShutOut(request, draftId, 401, headers);
});

test('writes from another site are refused', async ({ site, editor, draftId }) => {
  const remove = async (headers: Record<string, string>) =>
    (await editor.delete(`${cma}/entries/${draftId}`, { headers })).status();
  expect(await remove({ origin: 'https://other.example' })).toBe(403);
  expect(await remove({ origin: 'null' })).toBe(403);
  expect(await remove({ 'sec-fetch-site': 'cross-site' })).toBe(403);
  expect(await remove({ 'sec-fetch-site': 'same-site' })).toBe(403);
  expect(await remove({ origin: site.origin })).toBe(204);
});

test('an editor changes neither the model nor the migration records', async ({ site, editor }) => {
  const records = () =>
    site.backend.management.entry.getMany({ query: { content_type: ledgerType } });
  const before = await records();
  const record = before.items[0]!;
  const file = {
    contentType: 'text/plain',
    fileName: 'a.txt',
    upload: `${site.origin}/robots.txt`,
  };
  const refused = [
    ['PUT', '/content_types/page'],
    ['POST', '/locales'],
    ['GET', '/webhook_definitions'],
    ['GET', '/entries/..%2F..%2F..%2Fwebhook_definitions'],
    ['PATCH', '/entries/any'],
    ['PUT', `/entries/${record.sys.id}`, { data: record }],
    ['PUT', `/entries/${record.sys.id}/archived`],
    ['DELETE', `/entries/${record.sys.id}`],
    ['POST', '/entries', { headers: { 'x-contentful-content-type': ledgerType } }],
    ['POST', '/scheduled_actions', { data: { entity: link(record) } }],
    ['POST', '/assets', { data: { fields: { file: { 'pt-BR': file } } } }],
  ] as const;
  for (const [method, path, options] of refused) {
    expect((await editor.fetch(cma + path, { method, ...options })).status(), path).toBe(403);
  }
  expect(await records()).toEqual(before);
});

test('a schedule lands in the environment of the site, whichever it names', async ({
  editor,
  draftId,
}) => {
  const data = {
    entity: link({ sys: { id: draftId } }),
    environment: link({ sys: { type: 'Environment', id: 'other' } }),
    action: 'publish',
    scheduledFor: { datetime: '2999-01-01T00:00:00Z' },
  };
  await editor.post(`${cma}/scheduled_actions`, { data });
  const params = { 'entity.sys.id': draftId, 'environment.sys.id': 'other' };
  const { items } = await (await editor.get(`${cma}/scheduled_actions`, { params })).json();
  expect(items).toMatchObject([{ environment: { sys: { id: 'master' } } }]);
});

test('bodies that are too large or no JSON are refused', async ({ editor }) => {
  const post = async (url: string, data: Buffer) => (await editor.post(url, { data })).status();
  expect(await post(`${cma}/uploads`, Buffer.alloc(maxUploadBytes + 1))).toBe(413);
  expect(await post(`${cma}/entries`, Buffer.alloc(2 ** 20 + 1))).toBe(413);
  expect(await post('/api/auth/callback/credentials', Buffer.alloc(20_000))).toBe(413);
  expect(await post(`${cma}/entries`, Buffer.from('{'))).toBe(400);
});

test('an outage of the account service is not taken for a sign-out', async ({ site, editor }) => {
  site.relay.fails = () => true;
  expect((await editor.get(`${cma}/locales`)).status()).toBe(503);
  site.relay.reset();
  expect((await editor.get(`${cma}/locales`)).status()).toBe(200);
});
