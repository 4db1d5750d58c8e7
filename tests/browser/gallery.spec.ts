import { readFileSync } from 'node:fs';
import { expect, open, seriousAxeFindings, sidewaysScroll, test } from '../support/browser';

// Playwright cannot import views, so the ids are read from the families' definitions.
const ids = [...readFileSync('src/blocks/registry.ts', 'utf8').matchAll(/Blocks } from '(.+)'/g)]
  .map(([, family]) => readFileSync(`src/blocks/${family}/index.ts`, 'utf8'))
  .flatMap((source) => [...source.matchAll(/\bid: '(.+)'/g)].map(([, id]) => id!));

test('the gallery shows every variant, and these tests know them all', async ({ page }) => {
  await open(page, '/blocks');
  const shown = await page
    .locator('[id^="sample-"] > [data-block]')
    .evaluateAll((blocks) => blocks.map((block) => block.getAttribute('data-block')));
  expect(shown.toSorted()).toEqual(ids.toSorted());
});

for (const id of ids) {
  test(`${id} is in the server's HTML, fits the screen and passes axe`, async ({ page }) => {
    const response = await open(page, `/blocks/${id}`);
    expect(await response.text()).toContain(`data-block="${id}"`);
    for (const width of [1440, 390]) {
      await page.setViewportSize({ width, height: 900 });
      await expect(page.locator(`[data-block="${id}"]`)).toBeVisible();
      expect(await seriousAxeFindings(page)).toEqual([]);
    }
    for (const width of [320, 900, 1920]) {
      await page.setViewportSize({ width, height: 900 });
      await expect.poll(() => sidewaysScroll(page)).toBe(0);
    }
  });
}
