import { expect, test } from '../support/browser';
import { weigh } from '../support/page-weight';

/** Words that only the code of these libraries holds. */
const marks = { carousel: 'swiper-wrapper', animation: 'circOut' };

test('a text-only page stays within its budget, with no carousel or animation code', async ({
  page,
}) => {
  const { code, javascript, css } = await weigh(page, '/en/privacy');
  expect(javascript).toBeLessThanOrEqual(155);
  // The styles of server views reach every page.
  expect(css).toBeLessThanOrEqual(20);
  for (const mark of Object.values(marks)) expect(code.includes(mark), mark).toBe(false);
});

test('the home page stays within its budget, with both', async ({ page }) => {
  const { code, javascript } = await weigh(page, '/');
  expect(javascript).toBeLessThanOrEqual(200);
  for (const mark of Object.values(marks)) expect(code.includes(mark), mark).toBe(true);
});

test('the fonts that the page preloads are those that its styles use', async ({ page }) => {
  const fetched = [];
  page.on('response', (response) => {
    if (response.url().includes('.woff2')) fetched.push([response.url(), response.status()]);
  });
  await page.goto('/en/privacy');
  const states = await page.evaluate(async () =>
    [...(await document.fonts.ready)].map((font) => font.status),
  );
  const preloaded = await page
    .locator('link[rel=preload][as=font]')
    .evaluateAll((links) => links.map((link) => link.href));
  expect(states.filter((state) => state !== 'unloaded')).toEqual(['loaded', 'loaded']);
  expect(fetched.sort()).toEqual(preloaded.sort().map((address) => [address, 200]));
});
