import { expect, openBlock, test } from '../../../tests/support/browser';

test('a picker starts on its first item, and a choice changes the picture', async ({ page }) => {
  const choices = {
    'vertical-slider': 'Excipients',
    'image-picker': 'Excipients',
    'company-landmarks': '2011',
  };
  for (const [id, name] of Object.entries(choices)) {
    const picture = (await openBlock(page, id)).locator('[role=group]:not([inert]) img');
    await expect(picture).toHaveAttribute('src', /droplets/);
    await page.getByRole('button', { name }).press('Enter');
    await expect(picture).toHaveAttribute('src', /lattice/);
  }

  await page.setViewportSize({ width: 899, height: 900 });
  await expect(page.getByRole('button', { name: '2011' })).toBeHidden();
  await page.locator('summary', { hasText: '2003' }).click();
  await expect(page.locator('details[open]')).toContainText('The feel of the first second');
});
