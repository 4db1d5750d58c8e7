import { expect, test } from 'vitest';
import { vouchFor } from '../../src/monomer/shared/client-address';
import { siteSecret, accountServiceForTests } from '../support/account-service';
import { freshEmail, signUpBody } from '../support/customers';
import { monomer } from '../support/programs';
import { storedBytes, variablesOf } from '../support/stores';

const { call, tokenOf, linkTo, asStaff, signUp, customer, advance, backend, printed } =
  accountServiceForTests({ DEMO: 'true' });

const logIn = (body: object) => call('POST /Account/Login', { body });
const confirm = async (search: string) =>
  (await call(`POST /Account/ConfirmEmail${search}`)).status;
const forgot = (email: string, headers = {}) =>
  call('POST /Account/ForgotPassword', { body: { email, idioma: 'en' }, headers });
const contactStatus = async (token: string) =>
  (await call('GET /Account/Contact', { token })).status;

test('a sign-up makes a customer, who logs in once the mailed code has come back', async () => {
  const email = freshEmail();
  const body = signUpBody(email, { Cnpj: '12abc34501de35', Email: 'other@test.example' });
  const credentials = { email, password: body.password };
  expect((await call('POST /account/signup', { body: { ...body, Role: 'staff' } })).status).toBe(
    200,
  );
  expect((await logIn({ email, password: 'wrong' })).status).toBe(401);
  expect(await logIn(credentials)).toMatchObject({
    status: 403,
    json: { errors: { EmailNotConfirmed: [expect.any(String)] } },
  });

  const link = await linkTo(email);
  expect(link.origin + link.pathname).toBe('https://site.example/confirmar-email');
  expect(printed).toHaveBeenCalledWith(`Mail to ${email}: ${link}`);
  expect(await confirm(`${link.search}x`)).toBe(400);
  expect([await confirm(link.search), await confirm(link.search)]).toEqual([200, 200]);
  expect((await logIn(credentials)).json.user).toMatchObject({
    Email: email,
    Role: 'customer',
    LastName: 'de Souza',
    MobilePhone: '+5511912345678',
    AddressNumber__c: '12A',
    FirstAccessDone: false,
    Account: {
      Name: 'Flora Ltda',
      Cnpj: '12.ABC.345/01DE-35',
      Owner: { CompanyName: 'Quimora' },
      Distributor_Agent__r: null,
    },
  });

  expect((await storedBytes(backend())).includes(link.searchParams.get('code')!)).toBe(false);
});

test('a confirmation code lasts 24 hours, and another can be asked for', async () => {
  const { email } = await signUp({ PortalLanguage: 'es', MobilePhone: '321 1234567' });
  const first = await linkTo(email);
  expect(first.pathname).toBe('/es/confirmar-correo');
  advance(24 * 60 + 1);
  expect(await confirm(first.search)).toBe(400);
  await call('POST /Account/ResendConfirmation', { body: { email, idioma: 'en' } });
  expect(await confirm((await linkTo(email, 2)).search)).toBe(200);
});

test('a known address gets the same answers as a new one, and only its owner learns more', async () => {
  const owner = await customer();
  const answers = await Promise.all(
    [owner.email, freshEmail()].map(async (email) => {
      const body = { ...signUpBody(email), password: 'Other-pass2' };
      const replies = [await forgot(email), await call('POST /Account/SignUp', { body })];
      return replies.map(({ status, text }) => [status, text]);
    }),
  );
  expect(answers).toEqual(Array(2).fill(Array(2).fill([200, '{"NotMailed":true}'])));
  await linkTo(owner.email, 2);
  expect((await asStaff(`/Staff/Mail?search=${owner.email}`)).items[0].Text).toContain(
    'já está cadastrado',
  );
  expect((await logIn({ ...owner, password: 'Other-pass2' })).status).toBe(401);
});

test.each([
  [{ Cnpj: '11.111.111/0001-11' }, ['Cnpj']],
  [{ Cnpj: 'NIT 900.123', PortalLanguage: 'en', MobilePhone: '+5511912345678' }, []],
  [{ MailingPostalCode: '95320' }, ['MailingPostalCode']],
  [{ MailingPostalCode: '110', MailingCountry: 'Colombia', AddressNumber: 's/n' }, []],
  [{ MobilePhone: '123', Company: ' ' }, ['MobilePhone', 'Company']],
  [{ MobilePhone: '' }, ['MobilePhone']],
])('a sign-up with %j is faulted for %j', async (contact, fields) => {
  const body = signUpBody(freshEmail(), contact);
  const { status, json } = await call('POST /Account/SignUp', { body });
  expect([status, Object.keys(json.errors ?? {})]).toEqual([fields.length ? 400 : 200, fields]);
});

test('a reset code works once, for its owner, within an hour, and ends every session', async () => {
  const [{ email, token }, other] = [await customer(), await customer()];
  const reset = async (link: URL, changes = {}) => {
    const resetCode = link.searchParams.get('code');
    const body = { email, resetCode, newPassword: 'Newer-pass2', ...changes };
    return (await call('POST /Account/ResetPassword', { body })).status;
  };
  await forgot(email);
  const old = await linkTo(email);
  expect(old.pathname).toBe('/en/new-password');
  advance(61);
  expect(await reset(old)).toBe(400);

  await forgot(email);
  const link = await linkTo(email, 2);
  expect(await reset(link, { email: other.email })).toBe(400);
  expect(await reset(link, { newPassword: 'weak' })).toBe(400);
  expect((await Promise.all([reset(link), reset(link)])).sort()).toEqual([200, 400]);
  expect([await contactStatus(token), await contactStatus(other.token)]).toEqual([401, 200]);
  expect((await logIn({ email, password: 'Newer-pass2' })).status).toBe(200);
});

test('a password change needs the current one, and ends the other sessions only', async () => {
  const user = await customer();
  const elsewhere = await tokenOf(user);
  const change = (currentPassword: string) =>
    call('POST /Account/ChangePassword', {
      token: user.token,
      body: { currentPassword, newPassword: 'Newer-pass2' },
    });
  expect(Object.keys((await change('wrong')).json.errors)).toEqual(['currentPassword']);
  expect((await change(user.password)).status).toBe(204);
  expect([await contactStatus(user.token), await contactStatus(elsewhere)]).toEqual([200, 401]);
  await call('POST /Account/LogoutEverywhere', user);
  expect(await contactStatus(user.token)).toBe(401);
});

test('an address gets three messages in fifteen minutes, whether or not it has an account', async () => {
  for (const email of [(await customer()).email, freshEmail()]) {
    const replies = await Promise.all([1, 2, 3, 4].map(() => forgot(email)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429]);
    expect(Number((await forgot(email)).headers.get('retry-after'))).toBeGreaterThan(800);
  }
});

test('a client is counted by the address that the site vouches for, never by its own claim', async () => {
  const statusOf = async (headers: object) => (await forgot(freshEmail(), headers)).status;
  const useUp = (headersOf: (index: number) => object) =>
    Promise.all(Array.from({ length: 100 }, (_, index) => statusOf(headersOf(index))));

  await useUp((index) => vouchFor(`2001:db8::${index}`, siteSecret));
  expect(await statusOf(vouchFor('2001:db8:0:0:1::', siteSecret))).toBe(429);
  expect(await statusOf(vouchFor('2001:db8:0:1::1', siteSecret))).toBe(200);

  await useUp((index) => ({ 'x-forwarded-for': `192.0.2.${index}` }));
  expect(await statusOf(vouchFor('192.0.2.200', 'another secret'))).toBe(429);
  expect(await statusOf(vouchFor('192.0.2.200', siteSecret))).toBe(200);
});

test('strangers’ failures keep out only the strangers, who get fewer tries as they multiply', async () => {
  const { email, password } = await customer();
  const from = async (client: number, typed: string) => {
    const headers = vouchFor(`198.51.100.${client}`, siteSecret);
    return (await call('POST /Account/Login', { body: { email, password: typed }, headers }))
      .status;
  };
  const verdicts = async (client: number) => {
    const statuses = await Promise.all(Array.from({ length: 11 }, () => from(client, 'guess')));
    return statuses.filter((status) => status === 401).length;
  };
  const counts = [];
  for (const client of [1, 2, 3, 4]) counts.push(await verdicts(client));
  expect(counts).toEqual([10, 10, 10, 2]);
  expect([await from(1, password), await from(9, 'a slip'), await from(9, password)]).toEqual([
    429, 401, 200,
  ]);
});

test('nor do a stranger’s sign-ups and wrong codes keep the owner from a new password', async () => {
  const { email } = await customer();
  const [headers, own] = [20, 21].map((last) => vouchFor(`198.51.100.${last}`, siteSecret));
  const reset = async (resetCode: string | null, headers?: Record<string, string>) => {
    const body = { email, resetCode, newPassword: 'Newer-pass2' };
    return (await call('POST /Account/ResetPassword', { body, headers })).status;
  };
  for (let count = 0; count < 10; count++) {
    await call('POST /Account/ResendConfirmation', { body: { email }, headers });
    await reset('wrong', headers);
  }
  expect(await reset('wrong', headers)).toBe(429);
  expect((await forgot(email, own)).status).toBe(200);
  expect(await reset((await linkTo(email)).searchParams.get('code'), own)).toBe(200);
});

test('staff see that a link was asked for but never the link, whose host no header can choose', async () => {
  const headers = { ...vouchFor('198.51.100.30', siteSecret), 'x-forwarded-host': 'other.example' };
  const email = freshEmail();
  await call('POST /Account/SignUp', { body: signUpBody(email), headers });
  await forgot(email, headers);
  expect((await linkTo(email, 2)).origin).toBe('https://site.example');
  const { items } = await asStaff(`/Staff/Mail?search=${email}`);
  expect(items).toMatchObject(Array(2).fill({ Status: 'kept', Text: null }));
});

test('monomer user:link lets a user in who could get no mail', async () => {
  const headers = vouchFor('198.51.100.31', siteSecret);
  const email = freshEmail();
  await call('POST /Account/SignUp', { body: signUpBody(email), headers });
  const variables = { ...variablesOf(backend()), SITE_URL: 'https://site.example' };
  const { output } = await monomer(['user:link', email.toUpperCase()], variables);
  const [, resetCode] = /https:\/\/site\.example\/nova-senha\?code=(\S+)/.exec(output)!;
  const body = { email, resetCode, newPassword: 'Newer-pass2' };
  const reset = async () => (await call('POST /Account/ResetPassword', { body, headers })).status;
  expect([await reset(), await reset()]).toEqual([200, 400]);
  expect((await logIn({ email, password: body.newPassword })).status).toBe(200);
});
