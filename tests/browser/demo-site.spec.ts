import { expect, open, seriousAxeFindings, sidewaysScroll, test } from '../support/browser';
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

for (const language of ['pt-BR', 'es', 'en']) {
  test(`every ${language} page is whole, accessible and free of dead links`, async ({
    page,
    request,
  }) => {
    test.slow();
    const sitemap = await (await request.get('/sitemap.xml')).text();
    const pattern = new RegExp(`hreflang="${language}" href="([^"]+)"`, 'g');
    const urls = new Set([...sitemap.matchAll(pattern)].map(([, url]) => url!));
    expect(urls.size).toBeGreaterThanOrEqual(5);

    const targets = new Set<string>();
    for (const url of urls) {
      await open(page, url, 1440);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(page.locator('h1')).toHaveCount(1);
      await expect(
        page.locator('[data-block="unknown"], img[src^="/assets/fallback"]'),
      ).toHaveCount(0);
      expect(await seriousAxeFindings(page)).toEqual([]);
      await page.setViewportSize({ width: 320, height: 900 });
      await expect.poll(() => sidewaysScroll(page)).toBe(0);
      const found = await page.evaluate(() => [
        ...[...document.links].filter((a) => a.origin === location.origin).map((a) => a.href),
        ...[...document.images].map((image) => image.src),
      ]);
      for (const target of found) targets.add(target);
    }

    for (const target of targets) {
      const response = await request.get(target, { maxRedirects: 0 });
      expect(response.status(), target).toBe(200);
      const anchor = decodeURIComponent(new URL(target).hash.slice(1));
      if (anchor) expect((await response.text()).includes(`id="${anchor}"`), target).toBe(true);
    }
  });
}
