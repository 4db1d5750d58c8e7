import { open, seriousAxeFindings, sidewaysScroll } from '../../../tests/support/browser';
import { signInNewCustomer } from '../../../tests/support/demo-accounts';
import {
  closeDialog,
  controlTime,
  expect,
  expectSurvivesTrouble,
  pickProduct,
  test,
} from '../../../tests/support/portal';

test('a basket merges its lines, and survives a reload, a login and a troubled service @full', async ({
  page,
}) => {
  await controlTime(page);
  await open(page, '/en/samples', 320);
  const basket = page.locator('[data-block=sample-request]');
  const button = (name: string | RegExp) => basket.getByRole('button', { name, exact: true });
  const picker = basket.getByRole('combobox', { name: 'Product' });
  const lines = basket.getByRole('list', { name: 'Your list' }).getByRole('listitem');
  await expect(button('Submit')).toBeDisabled();
  await expect(button('Add more')).toBeDisabled();
  await picker.fill('Cold-process body lotion zzz');
  await expect(
    basket.getByText('0 search result(s) for Cold-process body lotion zzz'),
  ).toBeVisible();

  await picker.fill('QM000101');
  await expect(basket.getByRole('listbox').getByRole('option')).toHaveText([/Quimulsa L10/]);
  expect([await seriousAxeFindings(page), await sidewaysScroll(page)]).toEqual([[], 0]);
  await picker.press('Enter');
  await expect(button('Submit')).toBeEnabled();
  await expect(button('Fewer')).toBeDisabled();
  await button('More').click();
  await button('Add more').click();
  await expect(lines).toHaveText(['Quimulsa L10 2 Units']);
  await expect(picker).toHaveValue('');
  await expect(basket.getByRole('textbox', { name: 'Quantity' })).toHaveValue('1');

  await pickProduct(basket, 'Quimulsa L10');
  await basket.getByLabel('Unit of measure').selectOption('Kilogram');
  await button('More').click();
  await button('More').click();
  await expect(button('More')).toBeDisabled();
  await button('Add more').click();
  await expect(lines).toHaveText(['Quimulsa L10 2 Units', 'Quimulsa L10 3 Kilograms']);
  await button('Remove Quimulsa L10').first().click();
  await pickProduct(basket, 'Quimulsa L10');
  await basket.getByLabel('Unit of measure').selectOption('Kilogram');
  await button('Add more').click();
  await expect(lines).toHaveText(['Quimulsa L10 3 Kilograms']);
  await expect(basket).toContainText('The limit is 3 Kilograms');

  await pickProduct(basket, 'Quimogel X');
  await button('Submit').click();
  await expect(page.getByRole('dialog', { name: 'Sign in to access.' })).toBeVisible();
  await signInNewCustomer(page);
  await open(page, '/en/user/samples');
  const expectKept = () =>
    expect(lines).toHaveText(['Quimulsa L10 3 Kilograms', 'Quimogel X 1 Unit']);
  await expectKept();
  await expectSurvivesTrouble(page, {
    path: '/Account/Sample',
    button: button(/^(Submit|Sending...)$/),
    failure: 'Sorry, there was a problem with your order. Please try again later',
    expectKept,
  });

  await button('Remove Quimogel X').click();
  await button('Submit').click();
  await closeDialog(page, 'Data sent successfully!');
  await expect(lines).toHaveCount(0);
  await expect(page.locator('[data-block=sample-list] li')).toHaveText([
    /Quimulsa L10 3 Kilograms/,
  ]);

  await pickProduct(basket, 'Quimogel X');
  await button('Add more').click();
  await expect(lines).toHaveCount(1);
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.getByRole('button', { name: /Customer area/ }).click();
  await page.getByRole('button', { name: 'Log out' }).click();
  await page.waitForURL('/en');
  await open(page, '/en/samples');
  await expect(button('Submit')).toBeDisabled();
  await expect(lines).toHaveCount(0);
});
