import { expect, openBlock, test } from '../../../tests/support/browser';

test.use({ hasTouch: true });

test('the divider starts at 35% and moves by keys, mouse and touch, within bounds', async ({
  page,
}) => {
  const block = await openBlock(page, 'before-after');
  const slider = block.getByRole('slider');
  const isAt = (percent: number) => expect(slider).toHaveAttribute('aria-valuenow', `${percent}`);
  await isAt(35);
  await slider.press('ArrowRight');
  await isAt(40);
  await slider.press('Home');
  await slider.press('ArrowLeft');
  await isAt(0);

  const { x, y, width } = (await block.locator('figure').boundingBox())!;
  await page.mouse.move(x + width / 2, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + width + 40, y + 100);
  await isAt(100);
  await page.mouse.up();
  await page.touchscreen.tap(x + width / 4, y + 100);
  await isAt(25);
});
