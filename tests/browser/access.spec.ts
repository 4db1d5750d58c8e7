// Every route of the site and of the backend, tried as each kind of user.
import { readdirSync, readFileSync } from 'node:fs';
import { request, type APIRequestContext } from '@playwright/test';
import { splitRoute } from '../../src/monomer/shared/accounts/addresses';
import type { Operation } from '../../src/monomer/shared/accounts/operation';
import { operations } from '../../src/portal/contracts/account-operations';
import type { Role } from '../../src/portal/contracts/roles';
import { newAccount, signIn } from '../support/accounts';
import { accountClient } from '../support/customers';
import { expect, test, type startOwnSite } from '../support/own-site';
import { accountApi, backendApis, siteRoutes, users, type Who } from './access-table';

type Site = Awaited<ReturnType<typeof startOwnSite>>;

const accountRoutes = Object.entries<Operation>(operations).map(([name, operation]) => ({
  name,
  operation,
  ...splitRoute(operation.route),
}));

const roleOf = (who: Who): Role => (who === 'another customer' ? 'customer' : (who as Role));
const isAdmitted = (status: number) => status !== 401 && status !== 403;
const filled = (path: string) => path.replace(/\{\w+\}/g, 'unknown');

async function browserOf(site: Site, who: Who) {
  const context = await request.newContext({ baseURL: site.origin, maxRedirects: 0 });
  if (who !== 'visitor') await signIn(context, await newAccount(site.backend, roleOf(who)));
  return context;
}

/** A page refuses with a redirect to the login, a form to sign in, or a notice. A preview hides. */
async function admits(context: APIRequestContext, route: string) {
  const [method, path] = route.replace('{page}', pageId).split(' ');
  const response = await context.fetch(path!, { method });
  expect(response.status(), route).toBeLessThan(route.includes('/api/') ? 504 : 500);
  const isSentToLogin = /\/login\?/.test(response.headers().location ?? '');
  const asksOrDenies = /lucide-lock-keyhole|type="password"|refusedEmail/.test(
    await response.text(),
  );
  const isHidden = path!.startsWith('/preview/') && response.status() === 404;
  return isAdmitted(response.status()) && !isHidden && !isSentToLogin && !asksOrDenies;
}

test('the table has every route', () => {
  const files = readdirSync('src/app', { recursive: true, encoding: 'utf8' });
  const routes = files.filter((file) => /(^|\/)(page\.tsx|route\.ts|robots\.ts)$/.test(file));
  const own = [
    ...readFileSync('src/monomer/next/routes/api.ts', 'utf8').matchAll(/^ {4}'?([\w/-]+)'?: \[/gm),
  ].map(([, path]) => `api ${path}`);
  expect(Object.keys(siteRoutes).sort()).toEqual([...routes, ...own].sort());
  expect(Object.keys(accountApi).sort()).toEqual(
    accountRoutes.map(({ operation }) => operation.route).sort(),
  );
});

let pageId: string;

test.beforeAll(async ({ site }) => {
  pageId = (await site.editor.page([])).sys.id;
  await site.editor.publish('loggedAreaPage', { slug: 'area', title: 'Area' });
  await expect.poll(async () => (await site.get('/user/area')).status).toBe(307);
});

for (const who of users) {
  test(`the site admits ${who} as the table says`, async ({ site }) => {
    const context = await browserOf(site, who);
    for (const [route, admitted] of Object.values(siteRoutes)) {
      expect.soft(await admits(context, route), route).toBe(admitted.includes(who));
    }

    // Last, since it ends the session.
    const isLogout = ({ name }: { name: string }) => Number(name === 'logOutEverywhere');
    for (const { method, path, operation } of accountRoutes.toSorted(
      (a, b) => isLogout(a) - isLogout(b),
    )) {
      const url = `/api/account${filled(path)}`;
      if (method !== 'GET' && !operation.serverOnly) {
        const headers = { origin: 'https://other.example' };
        expect.soft((await context.fetch(url, { method, headers })).status(), url).toBe(403);
      }
      const status = (await context.fetch(url, { method })).status();
      if (operation.serverOnly) expect.soft(status, url).toBe(404);
      else expect.soft(isAdmitted(status), url).toBe(accountApi[operation.route]!.includes(who));
    }
  });

  test(`the backend admits ${who} as the table says`, async ({ site }) => {
    const { call } = accountClient(() => site.backend.origin);
    const api = accountClient(() => `${site.backend.origin}/api`);
    const credentials = who === 'visitor' ? undefined : await newAccount(site.backend, roleOf(who));
    let token = credentials && (await api.tokenOf(credentials));
    for (const route of backendApis) {
      expect.soft(isAdmitted((await call(route, { token })).status), route).toBe(false);
    }
    for (const [route, admitted] of Object.entries(accountApi)) {
      const { status } = await api.call(filled(route), { token });
      expect.soft(isAdmitted(status), route).toBe(admitted.includes(who));
      if (route.includes('/Logout')) token = credentials && (await api.tokenOf(credentials));
    }
  });
}
