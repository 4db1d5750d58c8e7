import type { Page } from '@playwright/test';
import {
  expect,
  open,
  seriousAxeFindings,
  sidewaysScroll,
  test,
} from '../../../tests/support/browser';

const cards = (page: Page) => page.locator('main article h2');
const count = (page: Page) => page.locator('main').getByRole('status').first();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const option = (page: Page, name: string) =>
  page.getByRole('checkbox', { name: new RegExp(`^${name} \\d+$`) });
const settled = (page: Page) => expect(page.locator('main [aria-busy="false"]')).toBeVisible();
const total = async (page: Page) => parseInt(await count(page).innerText());
const counted = async (page: Page, name: string) =>
  Number(await option(page, name).locator('..').locator('span').innerText());

test('a wide listing pages through every product from A to Z, and keeps its place @full', async ({
  page,
}) => {
  const response = await open(page, '/en/products', 1200);
  await expect(cards(page)).toHaveCount(9);
  const names = await cards(page).allInnerTexts();
  expect(await response.text()).toContain(`>${names[8]}</a>`);
  const all = await total(page);
  while (await button(page, 'Next page').isEnabled()) {
    const before = await cards(page).first().innerText();
    await button(page, 'Next page').click();
    await expect(cards(page).first()).not.toHaveText(before);
    names.push(...(await cards(page).allInnerTexts()));
  }
  expect(new Set(names).size).toBe(all);
  expect(names).toEqual(names.toSorted(new Intl.Collator('en', { numeric: true }).compare));

  await button(page, 'Order A-Z').click();
  await expect(cards(page).first()).toHaveText(names.at(-1));
  await button(page, 'Page 2').click();
  await page.reload();
  await expect(cards(page).first()).toHaveText(names.at(-10));
  await page.goBack();
  await button(page, 'Order Z-A').click();
  await expect(cards(page).first()).toHaveText(names[0]);

  await open(page, '/en/products?page=999');
  await expect(cards(page).last()).toHaveText(names.at(-1));
});

test('filters widen within a group, narrow between groups, and offer no empty option', async ({
  page,
}) => {
  await open(page, '/en/products');
  await expect(page.locator('summary', { hasText: 'Galenic form' })).toBeHidden();
  const [emollients, humectants] = [
    await counted(page, 'Emollient'),
    await counted(page, 'Humectant'),
  ];
  await option(page, 'Emollient').click();
  await expect(count(page)).toHaveText(`${emollients} products`);
  await option(page, 'Humectant').click();
  await expect(count(page)).toHaveText(`${emollients + humectants} products`);

  const both = await counted(page, 'Life Sciences');
  expect(both).toBeLessThan(emollients + humectants);
  await option(page, 'Life Sciences').click();
  await page.reload();
  await expect(count(page)).toContainText(`${both} product`);
  await expect(option(page, 'Humectant')).toBeChecked();
  expect(await page.locator('main details label > span').allTextContents()).not.toContain('0');
  expect(await seriousAxeFindings(page)).toEqual([]);

  await page.getByRole('searchbox', { name: 'Name, INCI' }).fill('plutonium');
  await expect(page.getByText('No results found')).toBeVisible();
  await expect(page.locator('main a[href^="/en/search?term="]').first()).toBeVisible();
  await page.locator('main').getByRole('button', { name: 'Clear the search' }).click();
  await button(page, 'Clear filters').click();
  await expect(page).toHaveURL('/en/products');
  await expect(cards(page)).toHaveCount(9);
});

test('a narrow listing grows by 12, or 11 on a phone, and filters in an overlay', async ({
  page,
}) => {
  await open(page, '/en/products', 1199);
  await button(page, 'View more').click();
  await expect(cards(page)).toHaveCount(21);
  await page.setViewportSize({ width: 320, height: 700 });
  await expect(page.locator('main details')).toHaveCount(0);
  await button(page, 'View more').click();
  await expect(cards(page)).toHaveCount(32);
  await open(page, page.url());
  await expect(cards(page)).toHaveCount(32);
  expect(await sidewaysScroll(page)).toBe(0);

  await button(page, 'Filters').click();
  await expect(page.locator('html')).toHaveCSS('overflow-y', 'hidden');
  const humectants = await counted(page, 'Humectant');
  await option(page, 'Humectant').click();
  await button(page, `Show ${humectants} products`).click();
  await expect(cards(page)).toHaveCount(humectants);
  await expect(page.locator('html')).not.toHaveCSS('overflow-y', 'hidden');
  await expect(button(page, 'Filters')).toBeFocused();
});

test('the horizontal filter waits for Apply, and each select follows the one before', async ({
  page,
}) => {
  await open(page, '/en/formulations');
  await expect(cards(page)).toHaveCount(12);
  await expect(page.locator('summary', { hasText: 'Galenic form' })).toBeVisible();
  const all = await total(page);
  const select = (name: string) => page.getByRole('combobox', { name, exact: true });
  await select('Business unit').selectOption('Personal Care');
  await expect(select('Segment')).not.toContainText('Pharmaceutical');
  await select('Segment').selectOption('Hair care');
  await select('Subsegment').selectOption('shampoos');
  expect(await total(page)).toBe(all);
  await button(page, 'Apply').click();
  await expect(page).toHaveURL(/businessUnit=personal-care&segment=hair-care&subsegment=shampoos/);
  await expect.poll(() => total(page)).toBeLessThan(all);
  await expect(
    cards(page)
      .filter({ hasText: /shampoo/i })
      .first(),
  ).toBeVisible();
  await page.goBack();
  await expect(select('Segment')).toHaveValue('');
  await expect(cards(page)).toHaveCount(12);
});

test('a card of the documents grid leads to that product’s documents', async ({ page }) => {
  await open(page, '/en/documents/by-product');
  await expect(cards(page)).toHaveCount(12);
  await page.getByRole('searchbox', { name: 'Search by name' }).fill('QUIMOSURF s');
  await page.getByRole('combobox', { name: 'Business unit' }).selectOption('Home Care');
  await button(page, 'Filter').click();
  await expect(cards(page)).toHaveText(['Quimosurf SLS']);
  await settled(page);
  await cards(page).getByRole('link').click();
  await expect(page).toHaveURL(/\/en\/documents\?prod=Quimosurf\+SLS&id=./);
  await expect(count(page)).toHaveText('2 documents');
  await expect(page.locator('main li', { hasText: 'Safety data sheet' })).toContainText(
    'In Portuguese',
  );
});

test('a listing that opens its page asks for its first picture at once, and for no other', async ({
  page,
}) => {
  await page.goto('/en/products');
  const pictures = page.locator('main article img');
  await expect(pictures.first()).toHaveAttribute('fetchpriority', 'high');
  await expect(pictures.and(page.locator('[loading=eager]'))).toHaveCount(1);
});
