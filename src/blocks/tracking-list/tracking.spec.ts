import { signIn } from '../../../tests/support/accounts';
import {
  open,
  openBlock,
  seriousAxeFindings,
  sidewaysScroll,
} from '../../../tests/support/browser';
import { demoUser } from '../../../tests/support/demo-accounts';
import { expect, test } from '../../../tests/support/portal';
import { sitePath } from '../../features/site-paths';
import { localeOfLanguage } from '../../portal/contracts/account-terms';

test('a list is paged or grows, and filters by text, status and period', async ({ page }) => {
  const list = await openBlock(page, 'sample-list', 1200);
  const numbers = list.locator('article').getByRole('heading');
  await expect(numbers).toHaveText(['S-000214', 'S-000198', 'S-000171']);
  await list.getByRole('button', { name: 'Page 2' }).click();
  await expect(numbers).toHaveText(['S-000150']);

  await list.getByRole('searchbox').fill('QUIMOGEL');
  await expect(numbers).toHaveText(['S-000214', 'S-000198', 'S-000150']);
  await list.getByLabel('Status').selectOption('On Hold');
  await expect(numbers).toHaveText(['S-000198']);
  await list.getByRole('searchbox').fill('000171');
  await expect(list).toContainText('No orders found');
  await list.getByRole('button', { name: 'Clear the filters' }).click();

  await list.getByLabel('From').fill('2026-10-05');
  await expect(list.getByRole('status')).toContainText('4 orders');
  await list.getByLabel('To', { exact: true }).fill('2026-11-03');
  await expect(numbers).toHaveText(['S-000198', 'S-000171']);
  await list.getByLabel('From').clear();

  await page.setViewportSize({ width: 1199, height: 900 });
  await list.getByRole('button', { name: 'View more' }).click();
  await expect(numbers).toHaveCount(4);
});

test('the demo customer follows an order to its invoice, and every page is in three languages @full', async ({
  page,
}) => {
  test.slow();
  await signIn(page.request, demoUser('customer'));
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/Account/Order', (route) => released.then(() => route.continue()));
  await open(page, '/en/user/orders', 320);
  const list = page.locator('[data-block=order-list]');
  await expect(list.getByRole('status')).toHaveText('Loading...');
  release();
  await expect(list.locator('[data-group]')).toHaveText([
    'Under Analysis',
    'In Production',
    'In Transit',
  ]);
  expect([await seriousAxeFindings(page), await sidewaysScroll(page)]).toEqual([[], 0]);

  const number = await list.locator('article h2').last().innerText();
  await list.getByRole('link', { name: `Follow ${number}` }).click();
  const detail = page.locator('[data-block=order-detail]');
  await expect(detail).toContainText(new RegExp(`${number}.*120 Kilograms.*190 Kilograms`));
  await expect(detail.locator('[data-state=complete] strong')).toHaveText([
    'Under Analysis',
    'Confirmed',
    'In Production',
    'Invoiced',
  ]);
  expect([await seriousAxeFindings(page), await sidewaysScroll(page)]).toEqual([[], 0]);
  const invoice = await detail.getByRole('link', { name: /Nota fiscal/ }).getAttribute('href');
  expect(await (await page.request.get(invoice!)).text()).toMatch(/^%PDF/);
  await page.goto('/en/user/order?id=none');
  await expect(detail).toContainText('We could not find this order');

  const names = [
    'contact',
    'userHome',
    'favourites',
    'userDocuments',
    'myAccount',
    'samples',
    'orders',
    'userContact',
  ] as const;
  for (const locale of Object.values(localeOfLanguage)) {
    for (const path of names.map((name) => sitePath(name, locale))) {
      const response = await page.request.get(path, { maxRedirects: 0 });
      expect(response.status(), path).toBe(200);
      expect(await response.text(), path).toContain(`<html lang="${locale}"`);
    }
  }
});
