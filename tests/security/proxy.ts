import { requestsAMinute } from '../../src/monomer/next/server/request-limits';
import { newAccount } from '../support/accounts';
import { fetchFrom, newVisitor, nginxProgram } from '../support/nginx';
import { expect, rateFactor, test } from './production-site';

const allowed = Math.ceil(requestsAMinute.signIn * rateFactor);

/** The statuses of requests that each claim to come from somebody else. */
async function pretending(visitor: string, origin: string) {
  const statuses = [];
  for (let count = 0; count <= allowed; count++) {
    const claim = `203.0.113.${count + 1}`;
    const headers = { 'x-forwarded-for': claim, 'x-real-ip': claim };
    statuses.push((await fetchFrom(visitor, `${origin}/api/auth/csrf`, { headers })).status);
  }
  return statuses;
}

test.describe('behind nginx', () => {
  test.skip(!nginxProgram, 'It needs nginx, on Linux.');

  test('each visitor counts alone, and none can choose an address', async ({ site }) => {
    for (const origin of [site.proxyOrigin, site.proxyOrigin, site.origin, site.origin]) {
      expect(await pretending(newVisitor(), origin)).toEqual([...Array(allowed).fill(200), 429]);
    }
  });

  test("a stranger's failures keep neither the owner nor anyone else out", async ({ site }) => {
    const [owner, other] = [await newAccount(site.store), await newAccount(site.store)];
    const stranger = newVisitor();
    for (let count = 0; count < 12; count++) {
      const { status } = await site.signIn({ ...owner, password: 'Guessed-1' }, {}, stranger);
      expect(status).toBeGreaterThanOrEqual(400);
    }
    for (const account of [owner, other]) expect((await site.signIn(account)).status).toBe(200);
  });
});

test('addresses name the public origin, whatever host was asked for', async ({ site }) => {
  const { path } = await site.addPage();
  const headers = { host: 'evil.example', 'x-forwarded-host': 'evil.example' };
  for (const each of [path, '/sitemap.xml', '/robots.txt']) {
    const { text } = await site.ask(each, { headers });
    expect(text, each).toContain(site.variables.SITE_URL);
    expect(text, each).not.toMatch(/evil\.example|127\.0\.0\.1/);
  }
});
