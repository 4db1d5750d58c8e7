import { expect, openBlock, test } from '../../../tests/support/browser';

test('reports page by ten from 900 px, and are picked by year below', async ({ page }) => {
  const titles = (await openBlock(page, 'sustainability-reports', 900)).getByRole('heading', {
    name: /report \d/,
  });
  await expect(titles).toHaveCount(10);
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(titles).toHaveText([/2015/, /2014/]);

  await page.setViewportSize({ width: 899, height: 900 });
  await page.getByLabel('Year').selectOption('2021');
  await expect(titles).toHaveText([/2021/]);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: /^Download/ }).click();
  expect((await download).suggestedFilename()).toBe('sustainability-report-2021.pdf');
});

test('certificates with a file unfold one at a time', async ({ page }) => {
  const block = await openBlock(page, 'certifications-list');
  await expect(block).toHaveAttribute('id', 'certificationsIsos');
  await expect(block.locator('summary')).toHaveText(['ISO 9001', 'ISO 14001', /^Good/]);
  await block.getByText('ISO 9001', { exact: true }).click();
  await block.getByText('ISO 14001', { exact: true }).click();
  await expect(block.getByRole('link')).toHaveText([/ISO 14001/]);
  await block.getByText('ISO 14001', { exact: true }).click();
  await expect(block.getByRole('link')).toHaveCount(0);
});

for (const id of ['download-authenticated', 'catalogue-download']) {
  test(`${id} asks a visitor to sign in, and OK leads to the login page`, async ({ page }) => {
    const session = page.waitForResponse('**/api/account/session');
    const block = await openBlock(page, id);
    await (await session).finished();
    await block.getByRole('link').first().click();
    await page
      .getByRole('dialog', { name: 'Sign in to access.' })
      .getByRole('button', { name: 'OK' })
      .click();
    await expect(page).toHaveURL(/\/en\/login/);
  });
}
