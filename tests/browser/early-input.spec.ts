import type { Page } from '@playwright/test';
import { expect, hydrated, test } from '../support/browser';
import { field, fill, submit } from '../support/demo-accounts';
import { catchMessages, closeDialog } from '../support/portal';

/** Opens a page whose scripts are held back, and gives the function that lets them through. */
async function openSlowly(page: Page, path: string, width = 390) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/_next/static/**/*.js', (route) => released.then(() => route.continue()));
  await page.setViewportSize({ width, height: 900 });
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  return async () => {
    release();
    await hydrated(page);
  };
}

test('a message that is written and sent before any script has loaded arrives once', async ({
  page,
}) => {
  const sent = await catchMessages(page);
  const load = await openSlowly(page, '/en/contact');
  const banner = page.getByRole('region', { name: 'Cookie preferences' });
  await banner.getByRole('button', { name: 'Decline' }).click();
  await page.getByRole('combobox', { name: 'Category' }).selectOption('Complaints');
  const message = {
    Nome_Completo: 'Ana Souza',
    Email: 'ana@flora.example',
    Telefone: '+5511912345678',
    Nome_Empresa: 'Flora',
    Cidade: 'Austin',
    Mensagem: 'Lot 2291 arrived cloudy.',
  };
  await fill(page, message);
  await field(page, 'Cidade').press('Enter');
  await submit(page);

  await load();
  await closeDialog(page, 'Complaint recorded');
  expect(sent).toMatchObject([{ ...message, category: 'Reclamacoes' }]);
  await expect(banner).toBeHidden();
  expect(await page.evaluate(() => document.cookie)).toContain('consent=denied');
});

test('an early press sends nothing that was chosen or typed after it', async ({ page }) => {
  const sent = await catchMessages(page);
  const load = await openSlowly(page, '/en/contact');
  const button = page.locator('main form button:not([type=button])');
  await fill(page, {
    Nome_Completo: 'Ana Souza',
    Email: 'ana@flora.example',
    Telefone: '+5511912345678',
    Nome_Empresa: 'Flora',
    Cidade: 'Austin',
  });
  await submit(page);
  await expect(button).toHaveCSS('opacity', '0.6');
  await page.getByRole('combobox', { name: 'Category' }).selectOption('Complaints');
  await fill(page, { Mensagem: 'Half a sente' });
  await expect(button).toHaveCSS('opacity', '1');

  await load();
  await expect(page.getByRole('heading', { name: 'Complaints' })).toBeVisible();
  await fill(page, { Mensagem: 'The whole sentence.' });
  await submit(page);
  await closeDialog(page, 'Complaint recorded');
  expect(sent).toMatchObject([{ Mensagem: 'The whole sentence.', category: 'Reclamacoes' }]);
});

test('after Back, the form is that of the category which is shown', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 900 });
  await page.goto('/en/contact');
  await hydrated(page);
  const category = page.getByRole('combobox', { name: 'Category' });
  await category.selectOption('Whistleblowing');
  await page.goto('/en/privacy');
  await page.goBack();
  await hydrated(page);
  await expect(category).toHaveValue('Denuncias');
  await expect(field(page, 'Nome_Completo')).toBeHidden();
});

test('the menu opens and closes with no script, and stays as it was left @full', async ({
  page,
}) => {
  const load = await openSlowly(page, '/en/privacy');
  const menu = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Open menu' }).click();
  await menu.getByRole('button', { name: 'Close menu' }).click();
  await expect(menu).toBeHidden();
  await page.getByRole('button', { name: 'Open menu' }).click();
  await menu.getByRole('combobox').fill('quimul');

  await load();
  await expect(menu.getByRole('option').first()).toBeVisible();
  await expect(menu.getByRole('combobox')).toHaveValue('quimul');
});

test('filters and an order that are chosen early all apply, each once @full', async ({ page }) => {
  const load = await openSlowly(page, '/en/products', 1440);
  const boxes = page.locator('main').getByRole('search').getByRole('checkbox');
  await boxes.nth(0).check();
  await boxes.nth(1).check();
  await page.getByRole('button', { name: 'A-Z' }).dblclick();

  await load();
  await expect(page.getByRole('button', { name: 'Z-A' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(2);
});

test('no script is asked for before the first picture, unless the visitor presses a key', async ({
  page,
}) => {
  await page.route('**/assets/**', () => undefined);
  // The limit of the wait would otherwise pass on a busy machine.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  const asked = () =>
    page.evaluate(
      () => [...document.querySelectorAll('script[async][src], [as=script][href]')].length,
    );
  await page.goto('/en', { waitUntil: 'domcontentloaded' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  expect(await asked()).toBe(0);

  await page.keyboard.press('Tab');
  expect(await asked()).toBeGreaterThan(0);
  await page.clock.resume();
  await hydrated(page);
});

test("React's script tells the browser to compile it ahead", async ({ page }) => {
  const script = page.waitForResponse(
    async (reply) => reply.url().endsWith('.js') && (await reply.text()).includes('__reactFiber$'),
  );
  await page.goto('/en/privacy');
  expect(await (await script).text()).toMatch(/^\/\/# allFunctionsCalledOnLoad\n/);
});

test('a picture that never comes does not keep the scripts away @full', async ({ page }) => {
  await page.route('**/assets/**', () => undefined);
  await page.goto('/en', { waitUntil: 'domcontentloaded' });
  await hydrated(page);
  await expect(page.locator('[data-later]')).toHaveCount(0);
});
