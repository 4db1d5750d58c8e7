import type { Page } from '@playwright/test';
import { expect, open, openBlock, test } from '../../../tests/support/browser';

function scrollTo(page: Page, top: number) {
  return page.evaluate((top) => window.scrollTo({ top, behavior: 'instant' }), top);
}

test('a video is 488 by 368, and its host hears nothing until the click', async ({
  page,
  baseURL,
}) => {
  const outside: string[] = [];
  await page.route(
    ({ origin }) => origin !== new URL(baseURL!).origin,
    (route) => {
      outside.push(route.request().url());
      return route.fulfill({ contentType: 'text/html', body: '<title>Player</title>' });
    },
  );
  const block = await openBlock(page, 'text-two-columns-video');
  const play = block.getByRole('button', { name: 'Play: Xanthan Gum with no lumps' });
  const size = { width: 488, height: 368 };
  expect(await play.boundingBox()).toMatchObject(size);
  expect(outside).toEqual([]);

  await play.press('Enter');
  await expect(block.locator('iframe')).toBeFocused();
  expect(await block.locator('iframe').boundingBox()).toMatchObject(size);
  await expect
    .poll(() => outside)
    .toEqual(['https://www.youtube-nocookie.com/embed/Qm0ra-Lab01?autoplay=1&rel=0']);
});

test('the back button returns to the page before', async ({ page }) => {
  await openBlock(page, 'text-plain');
  await openBlock(page, 'text-go-back');
  const back = page.getByRole('link', { name: 'Back' });
  await expect.poll(() => back.evaluate((link) => link.onclick !== null)).toBe(true);
  await back.click();
  await expect(page).toHaveURL('/blocks/text-plain');
});

test.describe('for a visitor who came straight to the page', () => {
  for (const javaScriptEnabled of [true, false]) {
    test.describe(`with scripts ${javaScriptEnabled ? 'on' : 'off'}`, () => {
      test.use({ javaScriptEnabled });

      test('the back button is a link to the home page', async ({ page }) => {
        await page.route('**/en', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
        await page.goto('/blocks/text-go-back');
        await page.getByRole('link', { name: 'Back' }).click();
        await expect(page).toHaveURL('/en');
      });
    });
  }
});

test('the side menu holds its place after 950 px, and follows the reader', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const menu = (await openBlock(page, 'global-expansion')).getByRole('navigation');
  await scrollTo(page, 950);
  await expect(menu).toBeInViewport({ ratio: 1 });
  const place = await menu.boundingBox();
  await scrollTo(page, 1300);
  expect(await menu.boundingBox()).toEqual(place);

  await menu.getByRole('link', { name: 'United States' }).press('Enter');
  await expect(page.locator('#united-states')).toBeInViewport();
  await expect(menu.locator('[aria-current="location"]')).toHaveText('United States');

  await scrollTo(page, 949);
  await expect(menu).not.toBeInViewport();
});

test('the files of a passage open in a new tab or download', async ({ page }) => {
  await openBlock(page, 'mission-vision-pdf');
  const opens = page.getByRole('link', { name: 'Open: Code of conduct' });
  await expect(opens).toHaveAttribute('target', '_blank');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download: Code of conduct' }).click();
  expect((await download).suggestedFilename()).toBe('code-of-conduct.pdf');
});

test('a title of 200 characters with no space stays inside the window @full', async ({ page }) => {
  await open(page, '/blocks');
  const family = ['text-', 'mission-', 'whistle', 'environment-', 'global-', 'video-story', 'faq']
    .map((start) => `[data-block^="${start}"]`)
    .join();
  const titles = page.locator(family).locator('h2, h3, summary > span');
  await titles.evaluateAll((all) => all.forEach((title) => (title.textContent = 'W'.repeat(200))));
  expect(await titles.count()).toBeGreaterThan(17);
  for (const width of [320, 900]) {
    await page.setViewportSize({ width, height: 900 });
    const overflowing = await titles.evaluateAll((all) =>
      all
        .filter((it) => it.getBoundingClientRect().left + it.scrollWidth > innerWidth)
        .map((title) => title.closest('[data-block]')?.getAttribute('data-block')),
    );
    expect(overflowing).toEqual([]);
  }
});

test('plain text downloads none of the islands', async ({ page, request }) => {
  async function scriptsOf(id: string) {
    await open(page, `/blocks/${id}`);
    await page.waitForLoadState('networkidle');
    const urls = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const scripts = urls.filter((url) => new URL(url).pathname.endsWith('.js'));
    const sources = scripts.map(async (url) => (await request.get(url)).text());
    return (await Promise.all(sources)).join('\n');
  }

  const plain = await scriptsOf('text-plain');
  const traces = {
    'video-story': 'youtube-nocookie.com/embed',
    'text-go-back': '.canGoBack',
    'global-expansion': 'data-fixed',
    faq: 'Clear the search',
  };
  for (const [id, trace] of Object.entries(traces)) {
    expect((await scriptsOf(id)).includes(trace), `${id} has its island`).toBe(true);
    expect(plain.includes(trace), `plain text has the island of ${id}`).toBe(false);
  }
});
