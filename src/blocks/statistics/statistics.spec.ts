import { expect, open, test } from '../../../tests/support/browser';

test('the tree counter shows the site’s figures and explains them', async ({ page }) => {
  await open(page, '/sustentabilidade');
  await expect(page.locator('[data-block="tree-counter"] dd')).toHaveText(['48.210', '7.714']);
  await page.getByRole('button', { name: 'Como contamos' }).click();
  await expect(page.getByRole('dialog')).toContainText('primeira estação seca');
});
