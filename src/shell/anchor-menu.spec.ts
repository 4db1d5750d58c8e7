import { expect, open, test } from '../../tests/support/browser';

for (const width of [390, 1440]) {
  test(`at ${width} px the anchor menu sticks, and marks the section it led to`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await open(page, '/en/corporate', width);
    const menu = page.getByRole('navigation', { name: 'On this page' });
    const links = menu.getByRole('link');

    for (const link of [links.nth(1), links.first()]) {
      await link.click();
      await expect(menu.locator('[aria-current]')).toHaveText(await link.innerText());
      const bar = (await menu.boundingBox())!;
      const section = (await page.locator(':target').boundingBox())!;
      expect(bar.y).toBeCloseTo(72, -0.5);
      expect(section.y).toBeCloseTo(bar.y + bar.height, -0.5);
    }

    await page.locator('main > :last-child').evaluate((last) => last.scrollIntoView());
    await expect(links.last()).toHaveAttribute('aria-current', 'location');
    await expect(links.last()).toBeInViewport({ ratio: 0.9 });
  });
}
