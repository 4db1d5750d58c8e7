import type { Page } from '@playwright/test';
import { open, seriousAxeFindings } from '../../../tests/support/browser';
import { field, fill, signInNewCustomer, submit } from '../../../tests/support/demo-accounts';
import { weigh } from '../../../tests/support/page-weight';
import {
  catchMessages,
  closeDialog,
  controlTime,
  expect,
  expectSurvivesTrouble,
  pickProduct,
  test,
} from '../../../tests/support/portal';

const emulsifier = '/en/products/quimulsa-l10-qm000101';
const sender = {
  Nome_Completo: 'Ana Souza',
  Email: 'ana@flora.example',
  Telefone: '+55 11 91234-5678',
};

const address = {
  MailingPostalCode: '78701',
  MailingStreet: 'Congress Avenue',
  AddressNumber__c: '100',
  AddressDistrict__c: 'Downtown',
  MailingCity: 'Austin',
};

async function fillAddress(page: Page) {
  await fill(page, address);
  await field(page, 'MailingState').selectOption('Texas');
}

test('a visitor is led through three steps, and loses nothing until the request is stored @full', async ({
  page,
}) => {
  await controlTime(page);
  await open(page, emulsifier, 390);
  const panel = page.getByRole('dialog', { name: 'Quimulsa L10' });
  const errors = panel.locator('[data-part=error-text]');
  await expect(field(page, 'Email')).toHaveCount(0);
  await page.getByRole('button', { name: 'Request a sample or advice' }).click();
  await expect(field(page, 'Nome_Completo')).toHaveValue('');

  await fill(page, { Email: 'ana@', Telefone: '123' });
  await submit(page);
  await expect(errors).toHaveText([
    'Required field',
    'Enter a valid email address',
    'Invalid field',
  ]);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await fill(page, sender);
  await expect(errors).toHaveCount(0);
  await submit(page);
  await expect(panel).toContainText('Step 2 of 3');
  await submit(page);
  await expect(errors, 'the company, and six parts of an address').toHaveText(
    Array(7).fill('Required field'),
  );
  await panel.getByRole('button', { name: 'Back' }).click();
  await expect(field(page, 'Email')).toHaveValue(sender.Email);
  await submit(page);
  await fill(page, { Nome_Empresa: 'Flora' });
  await fillAddress(page);
  await submit(page);

  for (const quantity of ['0', '4']) {
    await fill(page, { quantity });
    await submit(page);
    await expect(errors).toHaveText(['Ask for 1 to 3 of a product']);
    await expect(field(page, 'quantity')).toHaveValue(quantity);
  }
  await fill(page, { quantity: '2' });
  await expectSurvivesTrouble(page, {
    path: '/Contact',
    button: panel.locator('[type=submit]'),
    failure: 'Unable to perform request',
    expectKept: () => expect(field(page, 'quantity')).toHaveValue('2'),
  });

  const request = page.waitForRequest('**/api/account/Contact');
  await submit(page);
  expect((await request).postDataJSON()).toMatchObject({
    Email: sender.Email,
    Pais: 'United States',
    ShippingAddress: { ...address, MailingState: 'Texas' },
    Product__r: { External_Id__c: 'QM000101' },
    Quantity__c: 2,
    Idioma: 'en',
  });
  await expect(page.getByText('Within 48 hours, you will receive a contact')).toContainText(
    /Your reference number is \d{12}/,
  );
  await closeDialog(page, 'Data sent successfully!');
  await expect(panel).toBeHidden();
  await page.getByRole('button', { name: 'Request a sample or advice' }).click();
  await expect(panel).toContainText('Step 1 of 3');
  await expect(field(page, 'Email')).toHaveValue('');
});

test('a customer finds the form filled in, and follows the samples of a formulation @full', async ({
  page,
}) => {
  const { email } = await signInNewCustomer(page);
  await open(page, emulsifier);
  await page.getByRole('link', { name: 'Cold-process body lotion' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cold-process body lotion');
  await expect(field(page, 'Email')).toHaveValue(email);
  await submit(page);
  await expect(field(page, 'Nome_Empresa')).toBeVisible();
  await expect(field(page, 'Nome_Empresa')).toHaveValue('Flora Ltda');
  await submit(page);
  const ingredients = page.getByRole('group', { name: 'Ingredients' }).getByRole('checkbox');
  await ingredients.first().uncheck();
  const offered = await ingredients.count();
  expect(offered).toBeGreaterThan(2);
  await submit(page);
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /^Follow/ })
    .click();
  await expect(page.locator('[data-block=sample-detail] article')).toHaveCount(offered - 1);
});

test('away from a product, a question needs a message and a sample needs a product', async ({
  page,
}) => {
  const sent = await catchMessages(page);
  await open(page, '/en/specialist');
  await fill(page, sender);
  await submit(page);
  await fill(page, { Nome_Empresa: 'Flora' });
  await submit(page);
  await expect(field(page, 'Mensagem')).toBeVisible();
  await submit(page);
  await expect(page.locator('[data-part=error-text]')).toHaveText(['Required field']);
  await fill(page, { Mensagem: 'Which thickener holds at pH 4?' });

  await page.getByRole('radio', { name: 'Sample' }).check();
  await submit(page);
  await expect(page.getByRole('heading', { name: 'Company and delivery' })).toBeVisible();
  await fillAddress(page);
  await submit(page);
  await expect(field(page, 'quantity')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Product' })).toHaveAccessibleDescription(
    'Required field',
  );
  await pickProduct(page.locator('main'), '34406-66-1', 'Quimulsa L10');
  await page.getByRole('radio', { name: 'Specialist' }).check();
  await submit(page);
  await closeDialog(page, 'Data sent successfully!');
  expect(sent).toMatchObject([
    { category: 'Amostras', Mensagem: 'Which thickener holds at pH 4?' },
  ]);
  expect(sent[0]).not.toHaveProperty('Quantity__c');
});

test('a product’s page leaves the form’s libraries out until the form is shown, in its place', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 900 });
  const { code } = await weigh(page, emulsifier);
  expect(
    ['country_calling_codes', 'shouldUnregister'].filter((mark) => code.includes(mark)),
  ).toEqual([]);

  await page.getByRole('button', { name: 'Request a sample or advice' }).click();
  const link = page.getByRole('link', { name: 'Something else?' });
  const before = await link.boundingBox();
  await expect(field(page, 'Email')).toBeVisible();
  expect(await link.boundingBox()).toEqual(before);
});
