import type { Page } from '@playwright/test';
import { expect, openBlock, test } from '../../../tests/support/browser';

const categories = 'product-category-carousel';
const whole = { ratio: 0.98 };

const slide = (page: Page, position: number) =>
  page.getByRole('group', { name: `Slide ${position} of` });
const button = (page: Page, name: string) => page.getByRole('button', { name });

async function openCarousel(page: Page, id: string, width: number) {
  await openBlock(page, id, width);
  await page.locator('[data-started="true"]').waitFor();
}

function boxes(page: Page) {
  return page.locator('section, .swiper-slide, button').evaluateAll(async (elements) => {
    await document.fonts.ready;
    return elements.map((element) => element.getBoundingClientRect().toJSON());
  });
}

test('six cards at 1280 px do not move when Swiper starts, and the first opens its own link', async ({
  page,
}) => {
  let releaseScripts = () => {};
  const held = new Promise<void>((resolve) => (releaseScripts = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.route('**/en', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.goto(`/blocks/${categories}`, { waitUntil: 'commit' });
  await expect(slide(page, 3)).toBeInViewport(whole);
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  const before = await boxes(page);

  releaseScripts();
  await page.locator('[data-started="true"]').waitFor();
  expect(await boxes(page)).toEqual(before);
  await slide(page, 1).click();
  await expect(page).toHaveURL('/en#skin-care');
});

for (const [id, width, steps] of [
  [categories, 1280, 3],
  ['icon-carousel', 1333, 2],
  ['cards-slider', 390, 5],
] as const) {
  test(`the arrows of ${id} stop at the ends at ${width} px`, async ({ page }) => {
    await openCarousel(page, id, width);
    await expect(button(page, 'Previous')).toBeDisabled();
    for (let step = 0; step < steps; step++) await button(page, 'Next').click();
    await expect(button(page, 'Next')).toBeDisabled();
    await expect(slide(page, 6)).toBeInViewport(whole);
    for (let step = 0; step < steps; step++) await button(page, 'Previous').click();
    await expect(button(page, 'Previous')).toBeDisabled();
  });
}

test('the arrows stay right when a resized window fits more cards, or fewer', async ({ page }) => {
  await openCarousel(page, 'icon-carousel', 390);
  for (let step = 0; step < 3; step++) await button(page, 'Next').click();
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(button(page, 'Next')).toBeDisabled();
  await expect(slide(page, 6)).toBeInViewport(whole);
  for (let step = 0; step < 2; step++) await button(page, 'Previous').click();
  await expect(button(page, 'Previous')).toBeDisabled();

  await page.setViewportSize({ width: 390, height: 900 });
  for (let step = 0; step < 5; step++) await button(page, 'Next').click();
  await expect(slide(page, 6)).toBeInViewport(whole);
  await expect(button(page, 'Next')).toBeDisabled();
});

test('arrow keys move it, and a link that takes the focus comes into view', async ({ page }) => {
  await openCarousel(page, categories, 1280);
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect(slide(page, 4)).toBeInViewport(whole);
  await page.keyboard.press('Tab');
  await expect(slide(page, 1)).toBeInViewport(whole);
  for (let step = 0; step < 5; step++) await page.keyboard.press('Tab');
  await expect(slide(page, 6)).toBeInViewport(whole);
});

test('dragging a card moves the carousel and does not open its link', async ({ page }) => {
  await openCarousel(page, categories, 1280);
  await page.mouse.move(1000, 500);
  await page.mouse.down();
  await page.mouse.move(580, 500, { steps: 10 });
  // A lazy picture may arrive at any moment of a drag.
  await slide(page, 5).locator('img').first().dispatchEvent('load');
  await page.mouse.up();
  await expect(slide(page, 4)).toBeInViewport(whole);
  await expect(page).toHaveURL(`/blocks/${categories}`);
});

test('testimonials show one a page, with page controls from 900 px', async ({ page }) => {
  await openCarousel(page, 'testimonial-slider', 900);
  await expect(slide(page, 2)).not.toBeInViewport();
  await button(page, 'Slide 3 of 3').click();
  await expect(slide(page, 3)).toBeInViewport(whole);
  await expect(button(page, 'Next')).toBeDisabled();
  await page.setViewportSize({ width: 899, height: 900 });
  await expect(page.getByRole('button')).toHaveCount(0);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a swipe shows the next card', async ({ page, context }) => {
    await openCarousel(page, categories, 390);
    const device = await context.newCDPSession(page);
    for (const x of [330, 280, 200, 120, 60]) {
      const type = x === 330 ? 'touchStart' : 'touchMove';
      await device.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: 500 }] });
    }
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(slide(page, 2)).toBeInViewport(whole);
    await expect(button(page, 'Previous')).toBeEnabled();
  });
});
