import { expect, openBlock, test } from '../../../tests/support/browser';

test('favourite documents and content are sorted into tabs, and paged', async ({ page }) => {
  const documents = await openBlock(page, 'favourite-documents', 1440);
  await expect(documents.getByRole('tab')).toHaveText([
    'Product (4)',
    'Formulation (1)',
    'Legal Documents (1)',
    'Certifications (1)',
  ]);
  await expect(documents.getByRole('button', { name: /^Favorite/ })).toHaveCount(3);
  await documents.getByRole('tab', { name: 'Certifications' }).click();
  await expect(documents.getByRole('tabpanel')).toContainText('Halal');

  const content = await openBlock(page, 'favourite-content', 1440);
  const cards = content.getByRole('tabpanel').locator('ul > li');
  await expect(cards).toHaveCount(2);
  await page.setViewportSize({ width: 1536, height: 900 });
  await expect(cards).toHaveCount(3);
  await page.setViewportSize({ width: 1440, height: 900 });
  await content.getByRole('tab', { name: 'Podcasts' }).click();
  await expect(cards).toHaveCount(3);
});
