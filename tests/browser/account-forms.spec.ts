import { signIn } from '../support/accounts';
import { expect, open, seriousAxeFindings, sidewaysScroll, test } from '../support/browser';
import { freshEmail, password, signUpBody } from '../support/customers';
import {
  demoMailedLink,
  demoUser,
  field,
  fill,
  signInNewCustomer,
  submit,
} from '../support/demo-accounts';

/** The browser logs every refused request, and these tests provoke some. */
test.afterEach(({ consoleErrors }) => {
  const others = consoleErrors.filter((text) => !/^Failed to load resource.*\/api\//.test(text));
  consoleErrors.splice(0, Infinity, ...others);
});

test('sign-up checks each step, keeps its values, and survives a failing or silent service @full', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (wait) => timeout(wait === 15_000 && 'isHurried' in window ? 800 : wait);
  });
  await page.route('**/api/account/PostalCode?codes=95320-000*', (route) =>
    route.fulfill({
      json: [{ street: '', neighborhood: '', city: 'Nova Prata', state: '', stateCode: 'RS' }],
    }),
  );
  await open(page, '/cadastro', 320);
  const form = page.locator('main form');
  await fill(page, { name: 'Ana', MobilePhone: '123', Company: 'Flora', Cnpj: '11111111000111' });
  await field(page, 'occupation').selectOption('Outra');
  await submit(page);
  for (const text of ['nome completo', 'Campo inválido', 'CNPJ válido', 'Campo obrigatório']) {
    await expect(form.locator('[data-part=error-text]', { hasText: text })).toHaveCount(1);
  }
  await expect(field(page, 'name')).toBeFocused();
  expect([await seriousAxeFindings(page), await sidewaysScroll(page)]).toEqual([[], 0]);

  await fill(page, {
    name: 'Ana Souza',
    MobilePhone: '(55) 99123-4567',
    Cnpj: '12abc34501de35',
    otherOccupation: 'Compras',
  });
  await expect(field(page, 'Cnpj')).toHaveValue('12.ABC.345/01DE-35');
  await submit(page);
  await fill(page, {
    MailingStreet: 'Rua A',
    AddressDistrict__c: 'Centro',
    AddressNumber__c: '12A',
    MailingPostalCode: '95320000',
  });
  await expect(field(page, 'MailingState')).toHaveValue('Rio Grande do Sul');
  await expect(field(page, 'MailingStreet')).toHaveValue('Rua A');
  await form.getByRole('button', { name: 'Voltar' }).click();
  await expect(field(page, 'otherOccupation')).toHaveValue('Compras');
  await submit(page);
  await expect(field(page, 'MailingCity')).toBeVisible();
  await submit(page);
  await fill(page, { email: freshEmail(), password, confirmPassword: 'other' });
  await submit(page);
  await expect(form).toContainText('As senhas devem ser iguais');
  await fill(page, { confirmPassword: password });

  const sent: { contact: object }[] = [];
  await page.route('**/Account/SignUp', async (route) => {
    if (sent.push(route.request().postDataJSON()) === 1) await route.fulfill({ status: 500 });
  });
  await page.evaluate(() => Object.assign(window, { isHurried: true }));
  for (const attempt of [1, 2]) {
    await form.evaluate((element: HTMLFormElement) => [1, 2].map(() => element.requestSubmit()));
    await expect(page.getByRole('dialog')).toContainText('Não foi possível cadastrar');
    await page.getByRole('dialog').getByRole('button', { name: 'OK' }).click();
    expect(sent).toHaveLength(attempt);
  }
  expect(sent[1]!.contact).toMatchObject({
    MobilePhone: '+5555991234567',
    AreaAtuacao: 'Compras',
    MailingCity: 'Nova Prata',
  });
  await expect(field(page, 'password')).toHaveValue(password);
});

test('login names its failures, and never leads to another site', async ({ page }) => {
  const data = signUpBody(freshEmail());
  await page.request.post('/api/account/Account/SignUp', { data });
  await open(page, '/en/login?callbackUrl=//other.example');
  const alert = page.locator('main').getByRole('alert');
  await fill(page, { email: data.email, password: 'wrong' });
  await submit(page);
  await expect(alert).toHaveText('Invalid credentials. Please try again.');
  await fill(page, { password });
  await submit(page);
  await alert.getByRole('button', { name: 'Send the link again' }).click();
  await expect(alert).toContainText('This site sends no email.');

  await signInNewCustomer(page);
  await page.reload();
  await page.waitForURL('/en/user/home');
  const cookie = (await page.context().cookies()).find(({ name }) =>
    name.endsWith('session-token'),
  );
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Lax' });

  await page.goto('/en/confirm-email?userId=a&code=b');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'We were unable to verify your email',
  );
  await page.getByRole('button', { name: 'AS Customer area' }).click();
  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(page.getByRole('banner').getByRole('link', { name: 'Login' })).toBeVisible();
});

test('My Account saves what changed, orders subjects, and deletes the account @full', async ({
  page,
}) => {
  const credentials = await signInNewCustomer(page);
  await open(page, '/en/user/my-account');
  const person = page.getByRole('region', { name: 'Personal data' });
  const save = async (scope: typeof person) => {
    const request = page.waitForRequest(
      (each) => each.method() === 'PATCH' && each.url().endsWith('/Account/Contact'),
    );
    await scope.getByRole('button', { name: /^Save/ }).click();
    return (await request).postDataJSON();
  };
  await expect(field(page, 'name')).toBeDisabled();
  await person.getByRole('button', { name: 'Edit' }).click();
  await fill(page, { name: 'Bia de Souza' });
  await page.route('**/Account/Contact', (route) => route.fulfill({ status: 500 }), { times: 1 });
  await save(person);
  await expect(person.getByRole('alert')).toBeVisible();
  await expect(field(page, 'name')).toBeEnabled();
  expect(await save(person)).toEqual({ FirstName: 'Bia' });
  await expect(field(page, 'name')).toBeDisabled();
  await expect(page.getByRole('button', { name: 'BS Customer area' })).toBeVisible();

  const preferences = page.getByRole('region', { name: 'Preferences' });
  for (const name of [
    'Market',
    'Products',
    'Releases',
    'ContatoSMS__c',
    'ContatoNaoSerContatado__c',
  ]) {
    await field(page, name).check();
  }
  await expect(field(page, 'ContatoSMS__c')).not.toBeChecked();
  await page.getByRole('button', { name: 'Move up: Releases' }).press('Enter');
  await preferences
    .getByText('1. Market')
    .dragTo(preferences.getByText('3. Products'), { steps: 8 });
  await expect(preferences.getByRole('listitem')).toHaveText([/Releases/, /Products/, /Market/]);
  expect(await seriousAxeFindings(page)).toEqual([]);
  expect(await save(preferences)).toEqual({
    SubjectsOfInterest__c: 'Releases;Products;Market',
    ContatoNaoSerContatado__c: true,
  });

  await page.getByRole('button', { name: 'Delete my account' }).click();
  await fill(page, { currentPassword: credentials.password });
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByRole('dialog', { name: 'Your account was deleted' })).toBeVisible();
  expect((await page.request.get('/api/account/Account/Contact')).status()).toBe(401);
});

test('a visitor is asked to sign in, and is sent nothing protected or personal', async ({
  page,
  request,
}) => {
  await signIn(request, demoUser('customer'));
  const fetched: string[] = [];
  page.on('request', (each) => fetched.push(each.url()));
  await open(page, '/en/products');
  const path = (await page.locator('main article a').first().getAttribute('href'))!;
  expect(fetched.filter((url) => url.includes('/api/account/'))).toEqual([
    expect.stringMatching(/session$/),
  ]);

  const forCustomer = await (await request.get(path)).text();
  await open(page, path);
  await page
    .getByRole('button', { name: /^Favorite/ })
    .first()
    .click();
  await expect(page.getByRole('dialog', { name: 'Please log in!' })).toContainText(
    'You need to be logged in to save favorites.',
  );
  await page.keyboard.press('Escape');
  const link = page.locator('main a[href*="/user/files/"]').first();
  const file = await request.get((await link.getAttribute('href'))!);
  const assetId = /Download\/([^?]+)/.exec(file.url())![1]!;
  expect((await page.request.get(file.url())).status()).toBe(401);

  const payload = await page.request.get(path, { headers: { rsc: '1' } });
  const hits = await page.request.get('/api/search/documents?locale=en');
  expect([payload.status(), hits.status()]).toEqual([200, 200]);
  for (const text of [forCustomer, await payload.text(), await hits.text()]) {
    expect(
      [assetId, '-file-', 'Marina', 'customer@'].filter((part) => text.includes(part)),
    ).toEqual([]);
  }
  expect((await request.get('/user/home')).headers()['cache-control']).toContain('no-store');

  const callbackUrl = (await link.getAttribute('href'))!;
  await link.click();
  await page
    .getByRole('dialog', { name: 'Sign in to access.' })
    .getByRole('button', { name: 'OK' })
    .click();
  await page.waitForURL(`/en/login?${new URLSearchParams({ callbackUrl })}`);
});

test('the favourites page fetches the list once, and a failed change keeps the heart', async ({
  page,
}) => {
  await signInNewCustomer(page);
  const { items } = await (
    await page.request.get('/api/search/products?locale=en&type=Product&length=7')
  ).json();
  for (const { id } of items) {
    const data = { Contentful_Id__c: id, Category__c: 'Products' };
    await page.request.patch('/api/account/Account/Favorite', { data });
  }
  const methods: string[] = [];
  page.on('request', (each) => each.url().includes('/api/account/') && methods.push(each.method()));
  await open(page, '/en/user/favorites');
  await expect(page.locator('main nav [aria-current=page]')).toHaveText('Favorites');
  const products = page.locator('[data-block=favourite-products]');
  const hearts = products.getByRole('button', { name: /^Favorite/, pressed: true });
  await expect(hearts).toHaveCount(6);
  await products.getByRole('button', { name: /more/i }).click();
  await expect(hearts).toHaveCount(7);
  await expect(page.locator('[data-block=favourite-formulations]')).toContainText(
    'There are no items to display',
  );

  await page.route('**/Account/Favorite', (route) => route.abort(), { times: 1 });
  await hearts.first().click();
  await page
    .getByRole('dialog', { name: 'Your favorites were not changed' })
    .getByRole('button', { name: 'OK' })
    .click();
  await expect(hearts).toHaveCount(7);
  await hearts.first().click();
  await expect(hearts).toHaveCount(6);
  expect(methods).toEqual(['GET', 'DELETE', 'DELETE']);
});

test('staff sign in where they are, and find a message by its recipient', async ({ page }) => {
  const { email } = await signInNewCustomer(page);
  await open(page, `/staff/mail?search=${email}`);
  await expect(page.getByRole('main')).toContainText(`${email} has no access to this area`);
  await fill(page, demoUser('staff'));
  await submit(page);
  await expect(page.getByRole('search')).toContainText('1 record');
  await expect(page.getByRole('main')).toContainText(`npx monomer user:link ${email}`);
  expect(await page.content()).not.toContain(
    (await demoMailedLink(email)).searchParams.get('code'),
  );
  await page.getByRole('combobox', { name: 'Language' }).selectOption('es');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Correos');
});
