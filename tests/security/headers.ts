import { newAccount } from '../support/accounts';
import { expect, test } from './production-site';

test('each kind of response has the headers and a policy, also from memory', async ({ site }) => {
  const page = await site.addPage();
  const [script] = /\/_next\/static\/[^"]+\.js/.exec((await site.ask(page.path)).text)!;
  const editor = await site.as('editor');
  const own = /^default-src 'self'; script-src 'self' 'unsafe-inline'; .*object-src 'none'/;
  const sandbox = /^default-src 'none';.* sandbox$/;
  const kinds: [path: string, status: number, policy: RegExp, init?: RequestInit][] = [
    [page.path, 200, own],
    ['/no-such-page', 404, own],
    ['/%E0', 404, own],
    [script, 200, own],
    ['/sitemap.xml', 200, own],
    ['/api/search/products', 200, own],
    ['/api/auth/session', 200, own],
    ['/api/revalidate', 401, own, { method: 'POST' }],
    ['/staff', 200, own, { headers: await site.as('staff') }],
    ['/studio', 200, own, { headers: editor }],
    ['/api/studio/cma/locales', 200, own, { headers: editor }],
    [`/preview/${page.sys.id}`, 200, own, { headers: editor }],
    ['/api/account/Countries', 200, sandbox],
    ['/api/account/Account/Contact', 401, sandbox],
    [await site.addFile('a.txt', 'text/plain', 'Text'), 200, sandbox],
    ['/assets/0/no/such/file/here', 404, own],
  ];

  for (const [path, status, policy, init] of [...kinds, ...kinds]) {
    const reply = await site.ask(path, init);
    const headers = Object.fromEntries(reply.headers);
    const isPreview = path.startsWith('/preview/');
    expect.soft({ status: reply.status, ...headers }, path).toMatchObject({
      status,
      'content-security-policy': expect.stringMatching(policy),
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'referrer-policy': isPreview ? 'same-origin' : 'strict-origin-when-cross-origin',
      'cross-origin-opener-policy': 'same-origin',
      'permissions-policy': expect.stringContaining('camera=()'),
    });
    const mayBeFramed = isPreview || (path.startsWith('/assets/') && status === 200);
    expect.soft(headers['x-frame-options'], path).toBe(mayBeFramed ? undefined : 'DENY');
    expect.soft(Object.keys(headers).join(), path).not.toMatch(/x-powered-by|access-control/);
  }
});

test('a redirect, which shows nothing, still has HSTS and nosniff', async ({ site }) => {
  const { status, headers } = await site.ask('/sitemap');
  expect({ status, ...Object.fromEntries(headers) }).toMatchObject({
    status: 308,
    'strict-transport-security': 'max-age=31536000',
    'x-content-type-options': 'nosniff',
  });
});

test("a visitor's own policy puts no nonce into a cached page", async ({ site }) => {
  const headers = { 'content-security-policy': "script-src 'nonce-chosenByVisitor'" };
  const { path } = await site.editor.page([]);
  await expect.poll(async () => (await site.ask(path, { headers })).status).toBe(200);
  expect((await site.ask(path)).text).not.toContain('chosenByVisitor');
});

test('behind TLS every cookie is secure, and a session counts under its prefix alone', async ({
  site,
}) => {
  const { set, cookie } = await site.signIn(await newAccount(site.store));
  expect(set.join()).toContain('__Host-next-auth.session-token=');
  for (const line of set) {
    expect(line).toMatch(/^__(Host|Secure)-/);
    expect(line.toLowerCase().split('; ')).toEqual(
      expect.arrayContaining(['secure', 'httponly', 'samesite=lax', 'path=/']),
    );
  }

  const statusWith = async (cookie: string) =>
    (await site.ask('/api/studio/cma/locales', { headers: { cookie } })).status;
  expect(await statusWith(cookie)).toBe(200);
  expect(await statusWith(cookie.replaceAll('__Host-', ''))).toBe(401);
});
