import type { Page } from '@playwright/test';
import { expect, openBlock, test } from '../../../tests/support/browser';

const currentSlide = (page: Page) => page.locator('[role="group"]:not([inert])');

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
});

test('slide mode advances every 4 seconds until it is paused', async ({ page }) => {
  await openBlock(page, 'hero-big');
  await page.clock.pauseAt(600_000);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Slide 1 of 3' }).click();
  await page.getByRole('button', { name: 'Play' }).click();

  await page.clock.runFor(3900);
  await expect(currentSlide(page)).toHaveAccessibleName('Slide 1 of 3');
  await page.clock.runFor(100);
  await expect(currentSlide(page)).toHaveAccessibleName('Slide 2 of 3');

  await page.getByRole('button', { name: 'Pause' }).click();
  await page.clock.runFor(4000);
  await expect(currentSlide(page)).toHaveAccessibleName('Slide 2 of 3');
});

test('with reduced motion, slide mode starts paused', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openBlock(page, 'hero-big');
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
});

test('otherwise it stays still, and its arrows stop at the ends', async ({ page }) => {
  await openBlock(page, 'hero-slider');
  await page.clock.runFor(4000);
  await expect(currentSlide(page)).toHaveAccessibleName('Slide 1 of 3');
  await expect(page.getByRole('button', { name: 'Previous' })).toBeDisabled();

  const next = page.getByRole('button', { name: 'Next' });
  await next.click();
  await next.click();
  await expect(page.getByRole('heading', { name: 'Purity, batch after batch' })).toBeVisible();
  await expect(next).toBeDisabled();
});

test('the mobile image is used below 600 px only', async ({ page }) => {
  const image = (await openBlock(page, 'hero-big', 599)).locator('img').first();
  await expect(image).toHaveJSProperty('naturalWidth', 1080);
  await page.setViewportSize({ width: 600, height: 900 });
  await expect(image).toHaveJSProperty('naturalWidth', 1920);
});
