import type { Page } from '@playwright/test';
import { expect, open, test } from '../../tests/support/browser';

const path = '/en/privacy';
const secondsInADay = 24 * 60 * 60;

const banner = (page: Page) => page.getByRole('region', { name: 'Cookie preferences' });

async function consentCookie(page: Page) {
  return (await page.context().cookies()).find(({ name }) => name === 'consent');
}

test('the social links open in a new tab', async ({ page }) => {
  await open(page, path);
  const social = page.getByRole('list', { name: 'Social media' });
  for (const name of ['Facebook', 'Instagram', 'LinkedIn', 'YouTube', 'Spotify']) {
    await expect(social.getByRole('link', { name })).toHaveAttribute('target', '_blank');
    await expect(social.getByRole('link', { name })).toHaveAttribute('href', /^https:/);
  }
});

test('the footer has the editors’ links, and the privacy policy as a file', async ({ page }) => {
  await open(page, path);
  const siteMap = page.getByRole('navigation', { name: 'Site map' });
  await expect(siteMap.locator('[href="/en/sustainability"]').first()).toBeVisible();

  const policy = page.getByRole('contentinfo').getByRole('link', { name: 'Privacy policy (opens' });
  const file = await page.request.get((await policy.first().getAttribute('href'))!);
  expect(file.headers()['content-type']).toBe('application/pdf');
});

for (const [name, value] of [
  ['Ok', 'granted'],
  ['Decline', 'denied'],
] as const) {
  test(`the cookie banner shows until ${name} keeps "${value}" for a year`, async ({ page }) => {
    await open(page, path);
    await expect(banner(page)).toHaveJSProperty('offsetWidth', 960);
    expect(await consentCookie(page)).toBeUndefined();
    const footerBox = await page.getByRole('contentinfo').boundingBox();

    await banner(page).getByRole('button', { name, exact: true }).click();
    await expect(banner(page)).toBeHidden();
    expect(await page.getByRole('contentinfo').boundingBox()).toEqual(footerBox);
    const cookie = (await consentCookie(page))!;
    expect(cookie).toMatchObject({ value, path: '/' });
    expect(Math.round((cookie.expires - Date.now() / 1000) / secondsInADay)).toBe(365);
  });
}

test('the banner never flashes after a choice, and the footer reopens it', async ({
  page,
  baseURL,
}) => {
  await page.context().addCookies([{ name: 'consent', value: 'granted', url: baseURL }]);
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('footer section:not([hidden])')) document.body.dataset.shown = '';
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['hidden'] });
  });
  await open(page, path);
  const opener = page.getByRole('button', { name: 'Cookie preferences' });
  await opener.focus();
  await expect(page.locator('body')).not.toHaveAttribute('data-shown');

  await opener.press('Enter');
  await expect(banner(page)).toBeFocused();
  await expect(page.locator('body')).toHaveAttribute('data-shown');
  await banner(page).getByRole('button', { name: 'Decline' }).click();
  await expect(opener).toBeFocused();
  expect((await consentCookie(page))?.value).toBe('denied');
});
