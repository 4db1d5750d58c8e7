import { expect, openBlock, test } from '../../../tests/support/browser';

test('the map turns to the chosen unit, and on a phone opens a sheet of directions', async ({
  page,
}) => {
  const block = await openBlock(page, 'units-map');
  const map = block.locator('[style*="rotate"]');
  await expect(map).toHaveAttribute('style', /rotate\(-1\.30?deg\)/);
  await expect(block.getByRole('button', { name: 'Previous' })).toBeDisabled();
  await block.getByRole('button', { name: 'Germany' }).click();
  await block.getByRole('button', { name: 'Next' }).click();
  await expect(block.getByRole('heading', { name: 'Quimora Mumbai' })).toBeVisible();
  await expect(map).toHaveAttribute('style', /rotate\(2deg\)/);
  await expect(block.getByRole('button', { name: 'Next' })).toBeDisabled();

  await page.setViewportSize({ width: 767, height: 900 });
  await block.getByLabel('Country').selectOption('Colombia');
  const sheet = page.getByRole('dialog');
  const directions = block.getByRole('button', { name: 'Get directions' });
  await directions.click();
  await expect(sheet.getByRole('link')).toHaveText(['Waze', 'Google Maps']);
  await expect(sheet.getByRole('link').first()).toHaveAttribute('href', 'https://waze.example/co');
  await sheet.getByRole('button', { name: 'Cancel' }).click();
  await expect(sheet).toBeHidden();
  await directions.click();
  await expect(sheet).toBeVisible();
  await page.setViewportSize({ width: 768, height: 900 });
  await expect(sheet).toBeHidden();
});

test('units over the globe are a selector below 1200 px, and a carousel from there', async ({
  page,
}) => {
  const block = await openBlock(page, 'globe-slider', 1199);
  await block.getByLabel('Country').selectOption('India');
  await expect(block.getByRole('heading', { level: 2 })).toHaveText(['Quimora Mumbai']);
  await page.setViewportSize({ width: 1200, height: 900 });
  await expect(block.getByLabel('Country')).toBeHidden();
  await expect(async () => {
    await block.getByRole('button', { name: 'Next' }).click({ timeout: 1000 });
    await expect(block.getByRole('button', { name: 'Previous' })).toBeEnabled({ timeout: 1000 });
  }).toPass();
});
