import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

/** Playwright's `test`, which also fails on any console error, hydration errors included. */
export const test = base.extend<{ consoleErrors: string[] }>({
  consoleErrors: [
    async ({ page }, provide) => {
      const errors: string[] = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
      });
      // A breach of the content security policy that a script catches is not printed otherwise.
      await page.addInitScript(() => {
        addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
          console.error(`The policy's ${violatedDirective} blocked ${blockedURI}`),
        );
      });
      await provide(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until React has hydrated every control on the page. */
export async function hydrated(page: Page) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll('main, button, input')].every((element) =>
      Object.keys(element).some((key) => key.startsWith('__reactProps')),
    ),
  );
}

export async function open(page: Page, url: string, width?: number) {
  if (width) await page.setViewportSize({ width, height: 900 });
  const response = await page.goto(url);
  await hydrated(page);
  return response!;
}

/** Until then, a link to a protected document opens the login in a new tab, and no dialog. */
export async function knownAsVisitor(page: Page) {
  await expect(page.locator('[data-session=visitor]').first()).toBeAttached();
}

/** Opens one variant's sample, and returns its root. */
export async function openBlock(page: Page, id: string, width?: number) {
  await open(page, `/blocks/${id}`, width);
  return page.locator(`[data-block="${id}"]`);
}

export async function seriousAxeFindings(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

export function sidewaysScroll(page: Page) {
  return page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
}
