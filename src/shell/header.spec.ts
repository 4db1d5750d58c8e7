import type { Page } from '@playwright/test';
import {
  expect,
  open,
  seriousAxeFindings,
  sidewaysScroll,
  test,
} from '../../tests/support/browser';

const corporate = '/en/corporate';

function companyDropdown(page: Page) {
  const root = page
    .getByRole('navigation', { name: 'Main menu' })
    .locator('[data-state]', { hasText: 'Company' });
  return { toggle: root.getByRole('button'), links: root.locator('ul a') };
}

async function openDrawer(page: Page, width: number) {
  await open(page, corporate, width);
  await page.getByRole('button', { name: 'Open menu' }).click();
  return page.getByRole('dialog', { name: 'Main menu' });
}

test.describe('before scripts run', () => {
  test.use({ javaScriptEnabled: false });

  test('the header is there, and a dropdown opens on hover', async ({ page }) => {
    await page.goto(corporate);
    const { toggle, links } = companyDropdown(page);
    await expect(links.first()).toBeHidden();
    await toggle.hover();
    await expect(links.last()).toBeVisible();
  });
});

for (const [path, home] of [
  ['/institucional', '/'],
  ['/es/institucional', '/es'],
  [corporate, '/en'],
] as const) {
  test(`on ${path} the logo links home and the menu stays in the language`, async ({ page }) => {
    await open(page, path);
    await expect(page.locator('header a').first()).toHaveAttribute('href', home);
    const homes = await page
      .locator('header a[href^="/"]:not([hreflang])')
      .evaluateAll((links) =>
        links.map((link) => /^\/e[sn]\b/.exec(link.getAttribute('href')!)?.[0] ?? '/'),
      );
    expect(homes.length).toBeGreaterThan(3);
    expect(new Set(homes)).toEqual(new Set([home]));
  });
}

test('the language switch opens the same page at its localised slug', async ({ page }) => {
  await open(page, corporate);
  for (const [name, code, path] of [
    ['ES Español', 'es', '/es/institucional'],
    ['PT Português', 'pt-BR', '/institucional'],
    ['EN English', 'en', corporate],
  ] as const) {
    const link = page.getByRole('banner').getByRole('link', { name });
    await expect(link).toHaveAttribute('hreflang', code);
    await link.click();
    await expect(page).toHaveURL(path);
    await expect(link).toHaveAttribute('aria-current', 'true');
  }
});

test('the skip link is the first stop, and leads to the content', async ({ page }) => {
  await open(page, corporate);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('a dropdown follows the mouse, and a click on a hovered one keeps it open', async ({
  page,
}) => {
  await open(page, corporate);
  const { toggle, links } = companyDropdown(page);
  await toggle.hover();
  await links.last().hover();
  await page.mouse.move(10, 600);
  await expect(links.first()).toBeHidden();

  await toggle.click();
  await expect(links.first()).toBeVisible();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await toggle.click();
  await expect(links.first()).toBeHidden();
});

test('a dropdown works by keyboard, and does not scroll the page', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, corporate);
  await page.evaluate(() => scrollTo(0, 1000));
  const { toggle, links } = companyDropdown(page);
  await toggle.press('Enter');
  await page.keyboard.press('Tab');
  await expect(links.first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(links.first()).toBeHidden();
  await expect(toggle).toBeFocused();

  await toggle.press('Space');
  await expect(toggle).toHaveAttribute('aria-expanded', 'true');
  await links.last().press('Tab');
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
  expect(await page.evaluate(() => scrollY)).toBe(1000);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a tap opens a dropdown, and a tap elsewhere closes it', async ({ page }) => {
    await open(page, corporate);
    const { toggle, links } = companyDropdown(page);
    await toggle.tap();
    await expect(links.first()).toBeVisible();
    await page.touchscreen.tap(10, 600);
    await expect(links.first()).toBeHidden();
  });

  test('a link to a section of the same page closes the dropdown', async ({ page }) => {
    await open(page, corporate);
    const { toggle, links } = companyDropdown(page);
    await toggle.tap();
    await links.filter({ hasText: 'History' }).tap();
    await expect(page.locator(':target')).toBeInViewport();
    await expect(links.first()).toBeHidden();
  });
});

test('the drawer opens one item at a time, and Escape returns the focus', async ({ page }) => {
  const drawer = await openDrawer(page, 390);
  const items = drawer.locator('nav > ul > li > details');
  for (const index of [1, 0]) {
    await items.nth(index).locator('> summary').click();
    await expect(items.nth(index).getByRole('link').first()).toBeVisible();
    await expect(drawer.locator('details[open]')).toHaveCount(1);
  }
  await drawer.locator('summary', { hasText: 'Company' }).click();
  await drawer.locator('summary', { hasText: 'Where we are' }).click();
  await expect(drawer.locator('details[open] details[open]')).toBeVisible();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(drawer).toBeHidden();
  await expect(page.getByRole('button', { name: 'Open menu' })).toBeFocused();
});

test('the drawer closes by its button, by its backdrop, and at 1200 px', async ({ page }) => {
  const drawer = await openDrawer(page, 1199);
  const dialog = page.locator('header dialog');
  for (const close of [
    () => drawer.getByRole('button', { name: 'Close menu' }).click(),
    () => page.mouse.click(10, 400),
  ]) {
    await close();
    await expect(dialog).toHaveJSProperty('open', false);
    await page.getByRole('button', { name: 'Open menu' }).click();
  }
  await expect(drawer).toBeVisible();
  await page.setViewportSize({ width: 1200, height: 900 });
  await expect(dialog).toHaveJSProperty('open', false);
  await expect(companyDropdown(page).toggle).toBeVisible();
});

for (const path of ['/institucional', '/es/institucional', corporate]) {
  test(`the header of ${path} keeps to one line at every width`, async ({ page }) => {
    await open(page, path);
    for (const width of [320, 600, 1200]) {
      await page.setViewportSize({ width, height: 900 });
      await expect(page.getByRole('banner')).toHaveJSProperty('offsetHeight', 72);
      await expect.poll(() => sidewaysScroll(page)).toBe(0);
    }
  });
}
