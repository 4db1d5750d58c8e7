import type { Page } from '@playwright/test';
import { expect, openBlock, test } from '../../../tests/support/browser';

const currentSlide = (page: Page) => page.locator('[role="group"]:not([inert])');

/** Notes each fade as it starts, since it may be over before a busy machine looks. */
async function recordFades(page: Page) {
  return page.evaluateHandle(() => {
    const durations: unknown[] = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, options) {
      const animation = animate.call(this, keyframes, options);
      if (keyframes && 'opacity' in keyframes) {
        durations.push(animation.effect?.getTiming().duration);
      }
      return animation;
    };
    return durations;
  });
}

for (const [id, lastStop, total] of [
  ['sustainability-slider', 'Slide 3 of 3', 3],
  ['image-slider', 'Slide 3 of 3', 3],
  ['side-nav-slider', 'Partnership', 4],
  ['company-timeline', '2020', 4],
] as const) {
  test(`${id} cross-fades in 600 ms by next, "${lastStop}" and previous`, async ({ page }) => {
    const block = await openBlock(page, id);
    const button = (name: string) => block.getByRole('button', { name });
    const fades = await recordFades(page);
    await expect(button('Previous')).toBeDisabled();

    await button('Next').click();
    await expect(currentSlide(page)).toHaveAccessibleName(`Slide 2 of ${total}`);
    await button(lastStop).click();
    await expect(currentSlide(page)).toHaveAccessibleName(`Slide ${total} of ${total}`);
    await expect(button(lastStop)).toHaveAttribute('aria-current', 'true');
    await expect(button('Next')).toBeDisabled();
    await button('Previous').click();
    await expect(currentSlide(page)).toHaveAccessibleName(`Slide ${total - 1} of ${total}`);
    await expect.poll(() => fades.jsonValue()).toEqual([600, 600, 600]);
  });
}
