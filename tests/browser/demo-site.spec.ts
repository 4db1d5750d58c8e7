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
