// An account keeps what its customer typed, chose and came for.
import type { Page } from '@playwright/test';
import { expect, knownAsVisitor, open, test } from '../support/browser';
import { stubEmbeds } from '../support/embeds';
import { freshEmail, password } from '../support/customers';
import {
  demoMailedLink,
  demoUser,
  field,
  fill,
  signInNewCustomer,
  submit,
} from '../support/demo-accounts';

const myAccount = '/en/user/my-account';
const confirmDialog = (page: Page) =>
  page.getByRole('dialog').getByRole('button', { name: 'OK' }).click();

async function logIn(page: Page, credentials: { email: string; password: string }) {
  await expect(page.locator('main form [type=submit]')).toBeEnabled();
  await fill(page, credentials);
  await submit(page);
}

async function save(page: Page, name: string) {
  const section = page.getByRole('region', { name });
  await section.getByRole('button', { name: /^Save/ }).click();
  await expect(section.getByRole('status').filter({ hasText: 'saved' })).toBeVisible();
}

async function openProduct(page: Page) {
  await open(page, '/en/products');
  const path = (await page.locator('main article a').first().getAttribute('href'))!;
  await open(page, path);
  return path;
}

test('two tabs of My Account keep each other’s changes, and show what is stored', async ({
  page,
  context,
}) => {
  await signInNewCustomer(page);
  const other = await context.newPage();
  await Promise.all([open(page, myAccount), open(other, myAccount)]);
  for (const name of ['Market', 'ContatoSMS__c']) await field(page, name).check();
  await save(page, 'Preferences');

  await field(other, 'Products').check();
  await other.getByRole('button', { name: 'Edit' }).click();
  await fill(other, { Company: 'Jatobá', Cnpj: 'EIN 12-345' });
  await field(other, 'PortalLanguage').selectOption('es');
  await save(other, 'Personal data');
  await save(other, 'Preferences');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  for (const tab of [other, page]) {
    for (const name of ['Market', 'Products', 'ContatoSMS__c'])
      await expect(field(tab, name)).toBeChecked();
    await expect(field(tab, 'Company')).toHaveValue('Jatobá');
  }
  expect(await (await page.request.get('/api/account/Account/Contact')).json()).toMatchObject({
    SubjectsOfInterest__c: 'Products;Market',
    ContatoSMS__c: true,
    PortalLanguage: 'es',
    Account: { Cnpj: 'EIN 12-345' },
  });
});

test('a new email takes over after its link, also in a browser that is signed out', async ({
  page,
  context,
}) => {
  const credentials = await signInNewCustomer(page);
  const newEmail = freshEmail();
  await open(page, myAccount);
  await page.getByRole('button', { name: 'Change email' }).click();
  await fill(page, { newEmail, currentPassword: password });
  await page.getByRole('button', { name: 'Send the link' }).click();
  const link = await demoMailedLink(newEmail);
  await context.clearCookies();
  await page.goto(link.href);
  await page.getByRole('main').getByRole('link', { name: 'Fazer login' }).click();
  await logIn(page, credentials);
  await page.getByRole('link', { name: 'Ir para Minha conta' }).click();
  await expect(field(page, 'email')).toHaveValue(newEmail);
});

test('a reset is confirmed, and its link then says that it was used', async ({ page }) => {
  const { email } = await signInNewCustomer(page);
  await page.request.post('/api/account/Account/ForgotPassword', { data: { email, idioma: 'es' } });
  const { href } = await demoMailedLink(email, 2);
  await open(page, href);
  await fill(page, { email, password: 'Newer-pass2', confirmPassword: 'Newer-pass2' });
  await submit(page);
  await expect(page.getByRole('main')).toContainText('Su nueva contraseña se guardó');
  await page.goto(href);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Este enlace ya se usó');
  await expect(field(page, 'password')).toHaveCount(0);
});

test('a visitor who signs up for a document keeps their answers, and ends at it', async ({
  page,
}) => {
  const email = freshEmail();
  await page.route('**/Account/SignUp', async (route) =>
    route.fulfill({ response: await route.fetch(), json: {} }),
  );
  await openProduct(page);
  const link = page.locator('main a[href*="/user/files/"]:not([href*=inline])').first();
  const path = (await link.getAttribute('href'))!;
  await knownAsVisitor(page);
  await link.click();
  await page.getByRole('link', { name: 'Create an account' }).click();
  const query = new URLSearchParams({ callbackUrl: path });
  const toLogin = page.locator(`main a[href="/en/login?${query}"]`);
  await toLogin.click();
  await page.locator(`main a[href="/en/sign-up?${query}"]`).click();

  await expect(toLogin).toBeVisible();
  await expect(page.locator('main form [type=submit]')).toBeEnabled();
  await fill(page, { name: 'Ana de Souza', MobilePhone: '(201) 555-0123', Company: 'Flora' });
  await field(page, 'occupation').selectOption('Qualidade');
  await submit(page);
  await field(page, 'MailingState').selectOption('Ohio');
  await fill(page, { MailingPostalCode: '43004', MailingStreet: 'Oak Street' });
  await page.goBack();
  await page.goForward();
  await expect(field(page, 'MailingStreet')).toHaveValue('Oak Street');
  await fill(page, { AddressNumber__c: '1', AddressDistrict__c: 'Center', MailingCity: 'Dayton' });
  await submit(page);
  await fill(page, { email, password, confirmPassword: password });
  const kept = () => page.evaluate(() => JSON.stringify(sessionStorage));
  expect(await kept()).not.toContain(password);
  await page.reload();
  await expect(field(page, 'email')).toHaveValue(email);
  await expect(field(page, 'password')).toHaveValue('');
  await fill(page, { password, confirmPassword: password });
  await submit(page);
  await confirmDialog(page);
  await page.waitForURL(`/en/login?${query}`);
  expect(await kept()).not.toContain(email);

  await page.goto((await demoMailedLink(email)).href);
  await toLogin.click();
  await logIn(page, { email, password });
  await page.waitForURL(`/en/user/first-access?${query}`);
  await expect(page.locator('main [type=submit]')).toBeEnabled();
  await field(page, 'Sun_Care__c').check();
  await submit(page);
  await field(page, 'Market').check();
  await page.reload();
  await expect(field(page, 'Market')).toBeVisible();
  for (const name of ['Market', 'Sun_Care__c']) await expect(field(page, name)).toBeChecked();
  const download = page.waitForEvent('download');
  for (const choice of ['Products', 'Videos__c', 'ContatoEmail__c']) {
    await field(page, choice).check();
    await submit(page);
  }
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
  await expect(page).toHaveURL(`${path}?listed=true`);
});

test('a heart that asked for a login is saved after it', async ({ page, context }) => {
  const credentials = await signInNewCustomer(page);
  await context.clearCookies();
  const path = await openProduct(page);
  const heart = page.getByRole('button', { name: /^Favorite/ }).first();
  await heart.click();
  await confirmDialog(page);
  await page.waitForURL('/en/login?*');
  await logIn(page, credentials);
  await page.waitForURL(path);
  await expect(heart).toHaveAttribute('aria-pressed', 'true');
});

test('a webinar that asked for a login opens after it', async ({ page }) => {
  await stubEmbeds(page);
  await open(page, '/en/media/webinars');
  const card = page
    .locator('main article')
    .filter({ has: page.locator('[aria-haspopup=dialog]') })
    .last();
  const title = await card.getByRole('heading').innerText();
  await card.locator('[aria-haspopup=dialog]').click();
  await confirmDialog(page);
  await page.waitForURL('/en/login?*');
  await logIn(page, demoUser('customer'));
  await expect(page.getByRole('dialog', { name: title })).toBeVisible();
  await expect(page).toHaveURL('/en/media/webinars');
});
