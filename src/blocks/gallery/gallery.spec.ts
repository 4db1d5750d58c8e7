import { expect, openBlock, test } from '../../../tests/support/browser';
import { stubEmbeds } from '../../../tests/support/embeds';

test('rows hold twelve columns, or 1, 2 and 2 tiles, and a long gallery collapses', async ({
  page,
}) => {
  const list = (await openBlock(page, 'photo-video-gallery', 900)).getByRole('list');
  const rows = async () => {
    const tops = await list
      .getByRole('listitem')
      .evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().top));
    return [...new Set(tops)].map((row) => tops.filter((top) => top === row).length);
  };
  // 8+4, 4+4+3, 6+6, 3+3+6 and 7+5 columns.
  expect(await rows()).toEqual([2, 3, 2, 3, 2]);
  await expect(list).toHaveCSS('height', '1984px');

  await page.setViewportSize({ width: 899, height: 900 });
  expect(await rows()).toEqual([1, 2, 2, 1]);
  await expect(list).toHaveCSS('height', '848px');
  await page.getByRole('button', { name: 'View more' }).press('Enter');
  await expect(page.getByRole('button', { name: /^Photo 7/ })).toBeFocused();
  expect(await rows()).toEqual([1, 2, 2, 1, 2, 2, 1, 2, 1]);
  await expect(page.getByRole('button', { name: 'View more' })).toBeHidden();
});

test('the viewer opens on the chosen tile and stops at both ends', async ({ page }) => {
  await stubEmbeds(page);
  await openBlock(page, 'photo-gallery-viewer');
  await page.getByRole('button', { name: /^Video 2/ }).click();
  const viewer = page.getByRole('dialog');
  await expect(viewer.locator('iframe')).toHaveAttribute('src', /embed\/Qm0ra-Lab01/);
  await expect(viewer).toHaveCSS('height', '900px');
  await viewer.getByRole('button', { name: 'Previous' }).click();
  await expect(viewer.getByRole('img', { name: 'The application bench' })).toBeVisible();
  await expect(viewer.getByRole('button', { name: 'Previous' })).toBeDisabled();
  for (let press = 0; press < 15; press++) await page.keyboard.press('ArrowRight');
  await expect(viewer.getByRole('status')).toHaveText('14 of 14');
  await expect(viewer.getByRole('button', { name: 'Next' })).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(viewer).toBeHidden();
});
