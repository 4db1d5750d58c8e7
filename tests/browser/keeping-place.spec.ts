// A visitor who switches language, goes back or uses the keyboard stays where they were.
import type { Page } from '@playwright/test';
import { expect, hydrated, open, test } from '../support/browser';

const cards = (page: Page) => page.locator('main article h2');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const hasFocusInMain = (page: Page) =>
  page.evaluate(() => document.querySelector('main')!.contains(document.activeElement));

test('the language switch keeps the query and the anchor', async ({ page }) => {
  for (const [from, to] of [
    ['/en/products?term=gum&pH=5.5#main-content', '/es/productos?term=gum&pH=5.5#main-content'],
    ['/en/compare?p=product-qm000101', '/es/comparar?p=product-qm000101'],
    ['/en/login?callbackUrl=%2Fen%2Fdocuments', '/es/login?callbackUrl=%2Fen%2Fdocuments'],
  ] as const) {
    await open(page, from);
    await expect(page.getByRole('link', { name: 'ES Español' })).toHaveAttribute('href', to);
  }
});

test('Back returns to the same list and place, and never shows the unfiltered one', async ({
  page,
}) => {
  await open(page, '/en/products?term=acid&shown=20', 390);
  const last = cards(page).nth(15);
  await last.scrollIntoViewIfNeeded();
  const name = await last.innerText();
  await last.getByRole('link').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);

  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  await page.route('**/api/search/**', (route) => held.then(() => route.continue()));
  await page.goBack();
  await expect(cards(page).first()).toBeAttached();
  await expect(cards(page).first()).toBeHidden();
  answer();
  await expect(page.getByRole('heading', { name, exact: true })).toBeInViewport();
});

test('/compare shows the ticked products, adding one keeps them, and the tray spares the footer', async ({
  page,
}) => {
  const boxes = page.getByRole('checkbox', { name: /^Compare/ });
  const columns = page.getByRole('columnheader', { name: /Quim/ });
  await open(page, '/en/products', 390);
  for (const index of [0, 1]) await boxes.nth(index).check();
  await page.evaluate(() => scrollTo({ top: 1e6, behavior: 'instant' }));
  const footer = (await page.getByRole('contentinfo').boundingBox())!;
  const tray = (await page.getByRole('complementary').boundingBox())!;
  expect(footer.y + footer.height).toBeLessThanOrEqual(tray.y + 1);

  await open(page, '/en/compare');
  await expect(columns).toHaveCount(2);
  await page.getByRole('link', { name: 'Add another product' }).click();
  await page.waitForURL('**/products');
  await hydrated(page);
  await boxes.nth(2).check();
  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  await expect(columns).toHaveCount(3);
});

test('releases and the archive are in the menu, and are found by year and by words in any order', async ({
  page,
}) => {
  for (const list of ['archive', 'releases']) {
    await open(page, `/en/media/${list}`);
    await expect(page.locator(`header a[href="/en/media/${list}"]`).first()).toBeAttached();
    for (const label of ['Year', 'Category', 'Order'])
      await expect(page.getByLabel(label, { exact: true })).toBeVisible();
  }
  const search = page.locator('main').getByRole('searchbox');
  const year = await page.getByLabel('Year', { exact: true }).locator('option').last().innerText();
  await search.fill(year);
  await expect(page.locator('main time').first()).toHaveAttribute(
    'datetime',
    new RegExp(`^${year}`),
  );
  await search.fill('renewable plant');
  await expect(page.locator('main').getByRole('status')).toHaveText('1 result');

  const article = await page.locator('main li a').first().getAttribute('href');
  await open(page, '/en');
  await page.evaluate((href) => location.assign(href!), article);
  await page.getByRole('link', { name: 'Back', exact: true }).click();
  await expect(page).toHaveURL(/\/en\/media\/releases$/);
});

test('a term that only the media have is no "0 results"', async ({ page }) => {
  await open(page, '/en/search?term=electricity');
  await expect(page.getByText(/^[1-9] search results? for/)).toBeVisible();
  await expect(page.getByText('No results')).toHaveCount(0);
  await expect(page.getByRole('group', { name: 'Releases' })).toBeInViewport();
});

test('the focus outlives the last Next, Clear and Retry', async ({ page, consoleErrors }) => {
  await open(page, '/en/media/releases');
  const next = button(page, 'Next page');
  while (await next.isEnabled()) {
    await next.press('Enter');
    await expect(page.locator('main [aria-busy="false"]')).toBeVisible();
  }
  await expect(next).toBeFocused();

  await open(page, '/en/media/releases?releases-q=zzzz');
  await button(page, 'Clear search and filters').press('Enter');
  await expect(page.locator('main li').first()).toBeVisible();
  expect(await hasFocusInMain(page)).toBe(true);

  await page.route('**/api/search/products*', (route) => route.abort(), { times: 1 });
  await open(page, '/en/products?term=gum');
  await button(page, 'Retry').press('Enter');
  await expect(cards(page).first()).toBeVisible();
  expect(await hasFocusInMain(page)).toBe(true);
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining('/api/search')]);
});

test('reports of different years are saved under different names', async ({ page }) => {
  await open(page, '/en/sustainability');
  const names = await page
    .locator('a[download*="sustainability-report"]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('download')));
  expect(names.length).toBeGreaterThan(2);
  expect(new Set(names).size).toBe(names.length);
});
