import { readFile } from 'node:fs/promises';
import { signIn } from '../support/accounts';
import { expect, open, seriousAxeFindings, sidewaysScroll, test } from '../support/browser';
import { demoUser, field, fill, signInNewCustomer } from '../support/demo-accounts';

test.use({ locale: 'en' });

test('staff ship a sample, enter an order, assign a seller and handle a message @full', async ({
  page,
  browser,
  baseURL,
  consoleErrors,
}) => {
  test.slow();
  const customer = await (await browser.newContext({ baseURL })).newPage();
  const { email } = await signInNewCustomer(customer);
  const seen = async (path: string) => (await customer.request.get(`/api/account${path}`)).json();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const status = page.locator('main h1 + span');
  async function follow(name: string | RegExp) {
    await open(
      page,
      (await page.locator('main').getByRole('link', { name }).first().getAttribute('href'))!,
    );
    expect(await sidewaysScroll(page)).toBe(0);
  }

  await page.setViewportSize({ width: 320, height: 800 });
  await signIn(page.request, demoUser('staff'));
  const product = { External_Id__c: 'QM000101' };
  await customer.request.post('/api/account/Account/Sample', {
    data: [{ Product__r: product, Quantity__c: 2 }],
  });
  const sender = { Nome_Completo: 'Ana', Nome_Empresa: 'Flora', Cidade: 'Ijuí', Email: email };
  await customer.request.post('/api/account/Contact/Vendas', {
    data: { ...sender, Telefone: '+5511912345678', Mensagem: '<b>Prazo?</b>' },
  });

  await open(page, '/staff');
  await expect(page.getByRole('region', { name: 'Most requested products' })).toContainText(/\d/);
  await follow(/Samples to approve/);
  await page.getByRole('searchbox').fill(email);
  await button('Search').click();
  await expect(page.getByText('1 record', { exact: true })).toBeVisible();
  expect(await seriousAxeFindings(page)).toEqual([]);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export CSV' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(email);

  await follow(/^AM-/);
  await button('Move to “Approved”').click();
  await expect(status).toHaveText('Approved');
  const [{ Id }] = await seen('/Account/Sample');
  await page.request.patch(`/api/account/Staff/Sample/${Id}`, { data: { Status__c: 'Working' } });
  await button('Move to “Working”').click();
  await expect(page.locator('main').getByRole('alert')).toContainText('already changed');
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining('409')]);
  await fill(page, { TrackingCode: 'QM42BR' });
  await button('Move to “Shipped”').click();
  await expect(status).toHaveText('Shipped');
  expect(await seen('/Account/Sample')).toMatchObject([{ TrackingCode: 'QM42BR' }]);

  await follow('Open the account');
  await fill(page, { CommunityNickname: 'Rui Braga', Email: 'rui@quimora.example' });
  await button('Save').first().click();
  await expect(status).toHaveText('Has a seller');

  await follow('New order');
  await fill(page, { 'lines.0.product': 'NONE', 'lines.0.quantity': '12,5' });
  await button('Enter the order').click();
  await expect(field(page, 'lines.0.product')).toHaveAccessibleDescription(/No published product/);
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining('400')]);
  const choices = page.locator('datalist option');
  await field(page, 'lines.0.product').fill('Q');
  await expect(choices).toHaveCount(20);
  await field(page, 'lines.0.product').fill(product.External_Id__c);
  await expect(choices).toHaveCount(1);
  await expect(choices).toHaveAttribute('value', /^QM000101 · \w/);
  await expect(page.locator('datalist option')).toHaveCount(1);
  await field(page, 'lines.0.product').fill('Quimulsa L10');
  await button('Enter the order').click();
  await expect(status).toHaveText('Under Analysis');
  await button('Correct the products').click();
  await expect(field(page, 'lines.0.quantity')).toHaveValue('12.5');
  await button('Add a product').click();
  await fill(page, { 'lines.1.product': 'Quimogel X', 'lines.1.quantity': '3' });
  await button('Save').click();
  await expect(page.getByText('Products corrected')).toBeVisible();
  await expect(page.getByLabel('Attach a PDF')).toBeEnabled();
  const pdf = { name: 'Invoice.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4') };
  await page.getByLabel('Attach a PDF').setInputFiles(pdf);
  await expect(page.getByRole('link', { name: pdf.name })).toBeVisible();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await button('Remove: Invoice.pdf').click();
  await button('Keep it').click();
  expect(await seen('/Account/Order')).toMatchObject([{ Documents: [{}] }]);
  await button('Remove: Invoice.pdf').click();
  await button('Yes, remove').click();
  await expect(page.getByText('PDF removed, Invoice.pdf')).toBeVisible();
  await button('Cancel').click();
  await button('Yes, cancel').click();
  await expect(status).toHaveText('Cancelled');
  expect(await seen('/Account/Order')).toMatchObject([
    {
      Owner: { Name: 'Rui Braga' },
      Items: [{ Quantity__c: 12.5 }, { Quantity__c: 3 }],
      Documents: [],
    },
  ]);

  await open(page, `/staff/messages?search=${email}`);
  await follow('Sales');
  await expect(page.getByText('<b>Prazo?</b>')).toBeVisible();
  await button('Mark as handled').click();
  await expect(status).toHaveText('Handled');
  await fill(page, { Text: 'Cinco dias úteis.' });
  await button('Send the answer').click();
  await expect(page.getByRole('article')).toContainText('Cinco dias úteis.');
});
