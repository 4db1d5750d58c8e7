import { expect, open, test } from '../../tests/support/browser';

test('on a desktop the focused search takes the place of the menus', async ({ page }) => {
  await open(page, '/en/corporate', 1200);
  const header = page.getByRole('banner');
  const box = header.getByRole('combobox', { name: 'Search the site' });
  const menus = header.getByRole('navigation');
  await expect(menus).toHaveCount(2);
  await expect(header.getByRole('link', { name: 'Login' })).toBeVisible();
  const { width } = await box.boundingBox();

  await box.focus();
  await expect(menus).toHaveCount(0);
  expect((await box.boundingBox()).width).toBeGreaterThan(width * 4);
  await box.blur();
  await expect(menus).toHaveCount(2);

  await box.fill('niacinamide');
  await expect(header.getByRole('option', { name: 'Quimativa B3' })).toBeVisible();
  await box.press('Enter');
  await expect(page).toHaveURL('/en/search?term=niacinamide');
});

test('the drawer has the login and the search', async ({ page }) => {
  await open(page, '/es/institucional', 390);
  await page.getByRole('button', { name: 'Abrir menú' }).click();
  const drawer = page.getByRole('dialog');
  await expect(drawer.getByRole('link', { name: 'Ingresar' })).toHaveAttribute('href', '/es/login');
  await drawer.getByRole('combobox').fill('98-92-0');
  await drawer.getByRole('option').click();
  await expect(page).toHaveURL(/\/es\/productos\/quimativa-b3/);
});
