import { expect, test } from 'vitest';
import { withStore } from '../../scripts/lib/accounts';
import { sql } from 'kysely';
import { freshEmail, signUpBody } from '../support/customers';
import { line, portalServiceForTests } from '../support/portal-service';

const { call, customer, signUp, tokenOf, linkTo, mailAbout, byStaff, advance, backend } =
  portalServiceForTests({ DEMO: 'true' });

const post = (path: string, body: object, token?: string) =>
  call(`POST /Account/${path}`, { body, token });
const loginStatus = async (email: string, password: string) =>
  (await post('Login', { email, password })).status;
const confirm = async ({ search }: URL) =>
  (await call(`POST /Account/ConfirmEmail${search}`)).status;
const codeOf = (link: URL) => link.searchParams.get('code');
const found = async (queue: string, search: string) =>
  (await byStaff(`GET /Staff/${queue}?search=${search}`)).json.total;

type Customer = Awaited<ReturnType<typeof customer>>;
const askFor = (newEmail: string, { token, password }: Customer) =>
  post('ChangeEmail', { newEmail, currentPassword: password }, token);
const follow = async (link: URL, token?: string) =>
  (await post('ConfirmEmailChange', { code: codeOf(link) }, token)).status;

test('a second sign-up with the same password gets a confirmation link, and its details stand', async () => {
  const { email, password } = await signUp();
  await post(
    'SignUp',
    signUpBody(email, { Company: 'Segunda', MobilePhone: '321 1234567', PortalLanguage: 'es' }),
  );
  const link = await linkTo(email, 2);
  expect([link.pathname, await confirm(link)]).toEqual(['/es/confirmar-correo', 200]);
  expect((await post('Login', { email, password })).json.user.Account.Name).toBe('Segunda');
  expect(await found('Account', 'segunda')).toBe(1);
});

test('after sign-ups with two passwords, only the reader of the mail chooses one', async () => {
  const { email, password } = await signUp();
  const first = await linkTo(email);
  await post('SignUp', { ...signUpBody(email), password: 'Other-pass2' });
  expect(await confirm(first)).toBe(400);
  await post('ResendConfirmation', { email });
  const link = await linkTo(email, 3);
  expect(link.pathname).toBe('/nova-senha');
  const logins = () =>
    Promise.all([password, 'Other-pass2', 'Chosen-pass3'].map((each) => loginStatus(email, each)));
  expect(await logins()).toEqual([401, 401, 401]);
  advance(23 * 60);
  await post('ResetPassword', { email, resetCode: codeOf(link), newPassword: 'Chosen-pass3' });
  expect(await logins()).toEqual([401, 401, 200]);
});

test('a reset code can be checked without being used', async () => {
  const { email } = await customer();
  await post('ForgotPassword', { email });
  const code = codeOf(await linkTo(email));
  const isValid = async () => (await post('CheckResetCode', { code })).json.isValid;
  expect([await isValid(), await isValid()]).toEqual([true, true]);
  await post('ResetPassword', { email, resetCode: code, newPassword: 'Newer-pass2' });
  expect(await isValid()).toBe(false);
});

test.each([
  ['/en/user/files/a?inline=true', '/en/user/files/a?inline=true'],
  ['//other.example', null],
  [`/${'a'.repeat(1000)}`, null],
])(
  'mailed links carry a return address only if it is a path of the site (%#)',
  async (returnTo, carried) => {
    const email = freshEmail();
    await post('SignUp', { ...signUpBody(email), returnTo });
    const links = [await linkTo(email)];
    for (const path of ['ResendConfirmation', 'ForgotPassword']) {
      await post(path, { email, returnTo });
      links.push(await linkTo(email, links.length + 1));
    }
    expect(links.map((link) => link.searchParams.get('callbackUrl'))).toEqual(
      Array(3).fill(carried),
    );
  },
);

test('a changed phone number is gone from the copy of the data', async () => {
  const credentials = await signUp({ Phone: '(11) 91234-5678' });
  await confirm(await linkTo(credentials.email));
  const token = await tokenOf(credentials);
  await call('PATCH /Account/Contact', { token, body: { MobilePhone: '(55) 99123-4567' } });
  const { text } = await call('GET /Account/Export', { token });
  expect([text.includes('912345678'), text.includes('+5555991234567')]).toEqual([false, true]);
});

test('a customer corrects the company, its tax number and the language of mail', async () => {
  const user = await customer();
  const { token } = user;
  const patch = (body: object) => call('PATCH /Account/Details', { token, body });
  await post('Sample', [line('GUM')], token);
  expect(Object.keys((await patch({ Company: ' ', Cnpj: '123' })).json.errors)).toEqual([
    'Company',
    'Cnpj',
  ]);
  await patch({ Company: 'Jatobá', Cnpj: 'NIT 900', idioma: 'es' });
  expect((await patch({ PortalLanguage: 'en' })).json).toMatchObject({
    PortalLanguage: 'en',
    Account: { Name: 'Jatobá', Cnpj: 'NIT 900' },
  });
  expect([await found('Sample', 'jatoba'), await found('Account', 'jatoba')]).toEqual([1, 1]);
  const email = freshEmail();
  await askFor(email, user);
  expect((await linkTo(email)).pathname).toBe('/en/confirm-email');
});

test('an email changes once its own customer confirms the new address, and the old one is told', async () => {
  const [user, other, email] = [await customer(), await customer(), freshEmail()];
  const { token, password } = user;
  await post('ForgotPassword', { email: user.email });
  const oldReset = await linkTo(user.email);
  await post('Sample', [line('GUM')], token);
  expect((await askFor(email, { ...user, password: 'wrong' })).status).toBe(400);
  await askFor(email, user);
  const link = await linkTo(email);
  expect([await follow(link), await follow(link, other.token)]).toEqual([401, 400]);
  expect(await loginStatus(email, password)).toBe(401);
  expect([await follow(link, token), await follow(link, token)]).toEqual([200, 200]);
  expect([await loginStatus(user.email, password), await loginStatus(email, password)]).toEqual([
    401, 200,
  ]);
  expect((await mailAbout(user.email)).map(({ Subject }) => Subject)).toEqual(
    expect.arrayContaining(['Pedido de troca do seu e-mail', 'O e-mail da sua conta foi alterado']),
  );
  expect((await post('CheckResetCode', { code: codeOf(oldReset) })).json.isValid).toBe(false);
  expect([await found('Sample', user.email), await found('Sample', email)]).toEqual([0, 1]);

  const logs = () =>
    withStore(backend(), async ({ reader }) =>
      JSON.stringify((await sql`select log from shipments`.execute(reader)).rows),
    );
  expect(await logs()).toContain(email);
  await post('Delete', { currentPassword: password }, token);
  const left = await logs();
  expect([user.email, email].filter((address) => left.includes(address))).toEqual([]);
});

test('only the reader of a registered address learns that it is taken', async () => {
  const [user, owner] = [await customer(), await customer()];
  const answers = [await askFor(freshEmail(), user), await askFor(owner.email, user)];
  expect(answers.map(({ status, text }) => [status, text])).toEqual(
    Array(2).fill([200, '{"NotMailed":true}']),
  );
  expect(await follow(await linkTo(owner.email), user.token)).toBe(409);
});

test('a change of email ends with a newer one, a new password or a day, and has a limit', async () => {
  const user = await customer();
  const request = async () => {
    const email = freshEmail();
    await askFor(email, user);
    return linkTo(email);
  };
  const [first, second] = [await request(), await request()];
  expect(await follow(first, user.token)).toBe(400);
  await post(
    'ChangePassword',
    { currentPassword: user.password, newPassword: user.password },
    user.token,
  );
  expect(await follow(second, user.token)).toBe(400);
  const third = await request();
  expect((await askFor(freshEmail(), user)).status).toBe(429);
  advance(24 * 60 + 1);
  expect(await follow(third, user.token)).toBe(400);
});
