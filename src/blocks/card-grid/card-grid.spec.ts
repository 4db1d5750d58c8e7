import { expect, openBlock, test } from '../../../tests/support/browser';

for (const id of ['feature-cards', 'nine-cards-grid']) {
  test(`${id} swipes below 900 px, and has three columns from there`, async ({ page }) => {
    const cards = (await openBlock(page, id, 899)).getByRole('listitem');
    const columns = () =>
      cards.evaluateAll((items) => new Set(items.map((li) => li.getBoundingClientRect().x)).size);
    expect(await columns()).toBe(await cards.count());
    await expect(cards.last()).not.toBeInViewport({ ratio: 0.9 });
    await cards.first().hover();
    await page.mouse.wheel(5000, 0);
    await expect(cards.last()).toBeInViewport({ ratio: 0.9 });

    await page.setViewportSize({ width: 900, height: 900 });
    expect(await columns()).toBe(3);
    expect(await page.getByRole('list').evaluate((ul) => ul.scrollWidth - ul.clientWidth)).toBe(0);
  });
}

test('an icon card reveals its picture to the pointer and to the keyboard', async ({ page }) => {
  const cards = (await openBlock(page, 'icon-cards-hover')).getByRole('listitem');
  const backdrop = (index: number) => cards.nth(index).locator('> div').first();
  await expect(backdrop(1)).toHaveCSS('opacity', '0');
  await cards.nth(1).hover();
  await expect(backdrop(1)).toHaveCSS('opacity', '0.3');
  await page.keyboard.press('Tab');
  await expect(backdrop(0)).toHaveCSS('opacity', '0.3');
});
