// A customer's request outlives an ended session and a lost reply, and stays theirs alone.
import type { Page } from '@playwright/test';
import { signIn } from '../support/accounts';
import { open } from '../support/browser';
import { demoUser, field, signInNewCustomer, submit } from '../support/demo-accounts';
import { closeDialog, expect, pickProduct, test } from '../support/portal';

const samplesOf = async (page: Page) =>
  (await page.request.get('/api/account/Account/Sample')).json();
const endSessions = (page: Page) => page.request.post('/api/account/Account/LogoutEverywhere');

async function signInAgain(page: Page, password: string) {
  const dialog = page.getByRole('dialog', { name: 'Your session has ended' });
  await dialog.locator('[name=password]').fill(password);
  await dialog.getByRole('button', { name: 'Log in' }).click();
}

test('after the session ended, a form is sent and a PDF opened by signing in on the spot @full', async ({
  page,
  request,
}) => {
  const { password } = await signInNewCustomer(page);
  await open(page, '/en/products/quimulsa-l10-qm000101');
  await expect(field(page, 'Nome_Completo')).toHaveValue('Ana de Souza');
  await submit(page);
  await field(page, 'AddressNumber__c').fill('77');
  await submit(page);
  await field(page, 'quantity').fill('2');
  await endSessions(page);
  await submit(page);
  await signInAgain(page, password);
  await closeDialog(page, 'Data sent successfully!');
  expect(await samplesOf(page)).toMatchObject([
    {
      Quantity__c: 2,
      ShippingAddress: { MailingStreet: 'Rua das Flores', AddressNumber__c: '77' },
    },
  ]);

  await signIn(request, demoUser('staff'));
  const { Id: AccountId } = await (await page.request.get('/api/account/Account/Contact')).json();
  const Items = [
    { Product__r: { External_Id__c: 'QM000101' }, Quantity__c: 1, Quantity_Type__c: 'Ton' },
  ];
  const order = await (
    await request.post('/api/account/Staff/Order', { data: { AccountId, Items } })
  ).json();
  const file = {
    name: 'Invoice.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from('%PDF-1.4'),
  };
  await request.post(`/api/account/Staff/Order/${order.Id}/Document`, { multipart: { file } });
  await open(page, `/en/user/order?id=${order.Name}`);
  const link = page.getByRole('link', { name: file.name });
  await expect(link).toBeVisible();
  await endSessions(page);
  await link.click();
  const download = page.waitForEvent('download');
  await signInAgain(page, password);
  expect((await download).suggestedFilename()).toBe(file.name);
});

test('a basket whose reply was lost is stored once, and the next customer finds none @full', async ({
  page,
}) => {
  await signInNewCustomer(page);
  await open(page, '/en/user/samples', 390);
  const basket = page.locator('[data-block=sample-request]');
  const button = (name: string) => basket.getByRole('button', { name, exact: true });
  const lines = basket.getByRole('list', { name: 'Your list' }).getByRole('listitem');
  async function add(quantity: string, unit: string) {
    await pickProduct(basket, 'Quimogel X');
    await basket.getByLabel('Unit of measure').selectOption(unit);
    await basket.getByRole('textbox', { name: 'Quantity' }).fill(quantity);
    await button('Add more').click();
  }
  await add('250', 'Gram');
  await add('1', 'Kilogram');
  await expect(basket).toContainText('Rua das Flores, 12A');
  await button('Another address').click();
  await field(page, 'MailingStreet').fill('Rua do Porto');
  await button('Use this address').click();
  await expect(basket).toContainText('Rua do Porto, 12A');

  await page.route('**/api/account/Account/Sample', async (route) => {
    if (route.request().method() !== 'POST') return route.fallback();
    await route.fetch();
    return route.abort();
  });
  await button('Submit').click();
  await closeDialog(page, /there was a problem/);
  await page.unrouteAll();
  await page.reload();
  await expect(lines).toHaveText(['Quimogel X 250 Grams', 'Quimogel X 1 Kilogram']);
  await button('Submit').click();
  await closeDialog(page, 'Data sent successfully!');
  expect(await samplesOf(page)).toMatchObject([
    { Quantity__c: 250, ShippingAddress: { MailingStreet: 'Rua do Porto' } },
    { Quantity__c: 1 },
  ]);
  await expect(basket).toContainText('Rua das Flores, 12A');

  await add('2', 'Gram');
  await endSessions(page);
  await signInNewCustomer(page);
  await button('Submit').click();
  await expect(lines, 'in a tab that was left open').toHaveCount(0);
  await open(page, '/en/user/samples');
  await expect(basket).toContainText('Rua das Flores');
  await expect(lines).toHaveCount(0);
  expect(await samplesOf(page)).toEqual([]);
});

test('My Account never saves one customer’s data into another’s account', async ({ page }) => {
  await signInNewCustomer(page);
  await open(page, '/en/user/my-account');
  await page.getByRole('button', { name: 'Edit' }).first().click();
  await field(page, 'Company').fill('Not theirs');
  await field(page, 'MailingStreet').fill('Not theirs');
  await signInNewCustomer(page);
  const refused = page.waitForResponse((reply) => reply.request().method() === 'PATCH');
  await submit(page);
  expect((await refused).status()).toBe(401);
  const stored = await page.request.get('/api/account/Account/Contact');
  expect(await stored.text()).not.toContain('Not theirs');
});
