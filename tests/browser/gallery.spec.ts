import type { APIRequestContext } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expect, open, seriousAxeFindings, sidewaysScroll, test } from '../support/browser';

interface Model {
  contentTypes: { fields: { id: string; validations?: { in: string[] }[] }[] }[];
}

const model: Model = JSON.parse(readFileSync('content-model/model.json', 'utf8'));
const variants = model.contentTypes.flatMap(
  ({ fields }) => fields.find(({ id }) => id === 'variant')?.validations?.[0]!.in ?? [],
);

async function galleryIds(request: APIRequestContext) {
  const html = await (await request.get('/blocks')).text();
  return [...new Set([...html.matchAll(/href="\/blocks\/([\w-]+)"/g)].map(([, id]) => id!))];
}

test('every variant has a sample in the server’s HTML, and together they fit any screen', async ({
  page,
  request,
}) => {
  test.slow();
  const ids = await galleryIds(request);
  expect(ids).toHaveLength(variants.length);
  for (const id of ids) {
    expect(await (await request.get(`/blocks/${id}`)).text(), id).toContain(`data-block="${id}"`);
  }
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, '/blocks');
  for (const width of [320, 900, 1920]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => sidewaysScroll(page)).toBe(0);
  }
});

test('each variant alone fits the screen and passes axe @full', async ({ page, request }) => {
  test.setTimeout(1_800_000);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const id of await galleryIds(request)) {
    await open(page, `/blocks/${id}`);
    for (const width of [1440, 320]) {
      await page.setViewportSize({ width, height: 900 });
      await expect(page.locator(`[data-block="${id}"]`).first()).toBeVisible();
      expect.soft(await seriousAxeFindings(page), `${id} at ${width}`).toEqual([]);
      expect.soft(await sidewaysScroll(page), `${id} at ${width}`).toBe(0);
    }
  }
});
