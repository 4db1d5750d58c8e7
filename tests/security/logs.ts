import { newAccount } from '../support/accounts';
import { freshEmail, password, signUpBody } from '../support/customers';
import { expect, test, type ProductionSite } from './production-site';

/** Every line since the start has ended must be JSON. */
function linesOf({ program }: ProductionSite) {
  const [, served] = program.output.split(/^Ready at.*\n/m);
  return served!
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

test('one id follows a request from its reply into the logs of site and backend', async ({
  site,
}) => {
  const loggers = (id: string | null) =>
    linesOf(site)
      .filter(({ requestId }) => requestId === id)
      .map(({ name, status }) => `${name} ${status}`)
      .sort();
  for (const given of ['', 'from-the-visitor']) {
    const headers = { 'x-request-id': given };
    const id = (await site.ask('/api/account/Account/Contact', { headers })).headers.get(
      'x-request-id',
    );
    expect(id).toMatch(/^[\da-f-]{36}$/);
    await expect.poll(() => loggers(id)).toEqual(['backend 401', 'site 401']);
  }
});

test('even at the debug level, the logs hold no secret and nothing personal', async ({ site }) => {
  const client = { 'x-forwarded-for': '203.0.113.77' };
  const post = (path: string, body: string, headers = {}) =>
    site.ask(path, { method: 'POST', headers: { ...client, ...headers }, body });
  const newcomer = signUpBody(freshEmail(), { LastName: 'Wrzesniewski' });
  const account = await newAccount(site.store, 'customer');
  const file = await site.addFile('private.txt', 'text/plain', 'Text');

  expect((await post('/api/account/Account/SignUp', JSON.stringify(newcomer))).status).toBe(200);
  expect((await site.signIn({ ...account, password: 'Mistyped-1' }, client)).status).toBe(401);
  const { cookie } = await site.signIn(account, client);
  const [, session] = /session-token=([^;]+)/.exec(cookie)!;
  await post('/api/account/Account/ForgotPassword', JSON.stringify({ email: account.email }));
  await site.ask('/api/account/Account/Export', { headers: { cookie } });
  await site.ask('/api/auth/session', { headers: { cookie: cookie.replace(session!, 'a.b.c') } });
  await site.ask('/api/search/products?term=embarrassing');
  await site.ask('/preview/any?token=sealed-grant');
  await site.ask(`/people/${account.email}`);
  await site.ask(file);
  expect((await post('/api/account/Contact', '{}')).status).toBe(400);
  // A parser's error quotes the text that it could not read.
  for (const path of ['/api/auth/callback/credentials', '/api/account/Account/SignUp']) {
    const json = { 'content-type': 'application/json' };
    expect((await post(path, `{"password":${password}}`, json)).status, path).toBe(400);
  }
  const last = (await site.ask('/api/health')).headers.get('x-request-id')!;
  await site.program.printed(last);

  expect(linesOf(site)).toContainEqual(
    expect.objectContaining({ msg: 'A sign-in failed', requestId: expect.any(String) }),
  );
  for (const hidden of [
    ...Object.values(site.secrets),
    ...[account.email, newcomer.email, 'Wrzesniewski', '91234-5678', '203.0.113.77'],
    ...[password, 'Mistyped-1', session!.slice(-40), 'code=', 'sealed-grant', 'embarrassing'],
    ...['/api/Contact', '/api/account/Contact'],
    file.split('/').at(-2)!,
  ]) {
    const lines = site.program.output.split('\n');
    expect.soft(lines.filter((line) => line.includes(hidden))).toEqual([]);
  }
});
