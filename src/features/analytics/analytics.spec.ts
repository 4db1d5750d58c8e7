import type { Page } from '@playwright/test';
import { signIn, signOut } from '../../../tests/support/accounts';
import { knownAsVisitor, open } from '../../../tests/support/browser';
import { signInNewCustomer } from '../../../tests/support/demo-accounts';
import { stubEmbeds } from '../../../tests/support/embeds';
import { expect, test } from '../../../tests/support/portal';
import type { EventRequest } from '../../portal/contracts/events';

const product = '/en/products/quimulsa-l10-qm000101';

function watchEvents(page: Page) {
  const events: EventRequest[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/api/account/Event')) events.push(request.postDataJSON());
  });
  return events;
}

test('events need consent and a session, and say what was seen @full', async ({ page }) => {
  test.slow();
  await stubEmbeds(page);
  await page.context().route('**/user/files/**', (route) => route.fulfill({ body: 'A file' }));
  const events = watchEvents(page);
  const main = page.locator('main');
  const heart = main.getByRole('button', { name: 'Favorite: Quimulsa L10' });
  async function expectEvent(name: string, data: object) {
    await expect.poll(() => events.map((event) => event.name)).toEqual([name]);
    const { pathname: context, href: url } = new URL(page.url());
    expect(events.pop()).toMatchObject({ context, data: { language: 'en', url, ...data } });
  }
  async function pressHeart(isSaved: boolean) {
    await heart.click();
    await expect(heart).toHaveAttribute('aria-pressed', String(isSaved));
    await expect(heart).toBeEnabled();
  }

  const credentials = await signInNewCustomer(page);
  await open(page, product);
  await pressHeart(true);
  await page.getByRole('button', { name: 'Decline' }).click();
  await pressHeart(false);
  await pressHeart(true);
  await pressHeart(false);
  await page.context().clearCookies();
  await open(page, product);
  await page.getByRole('button', { name: 'Ok', exact: true }).click();
  await knownAsVisitor(page);
  await main.getByRole('link', { name: 'Datasheet' }).click();
  await expect(page.getByRole('dialog', { name: 'Sign in to access.' })).toBeVisible();
  expect(events).toEqual([]);

  await signIn(page.request, credentials);
  const stored = page.waitForResponse('**/api/account/Event');
  await open(page, '/en/products?term=L10');
  await expectEvent('view-all-products', { pageCategory: 'products', term: 'L10' });
  expect((await stored).status()).toBe(204);
  await main.getByRole('link', { name: 'Quimulsa L10' }).click();
  const facts = {
    productName: 'Quimulsa L10',
    contentfulId: expect.stringMatching(/./),
    term: 'L10',
  };
  await expectEvent('view-product', { ...facts, pageCategory: 'products' });
  await pressHeart(true);
  await expectEvent('favourite-product', facts);
  const paper = { ...facts, pageCategory: 'documents', itemName: expect.stringMatching(/L10/) };
  await main.getByRole('link', { name: 'Datasheet' }).click();
  await expectEvent('download-document', paper);

  await open(page, '/en/formulations');
  await expectEvent('view-all-formulations', { pageCategory: 'formulations', term: '' });
  await open(page, '/en/documents?term=L10');
  await expectEvent('view-document-list', { pageCategory: 'documents' });
  await expect(main.locator('[aria-busy=false] li').first()).toContainText('L10');
  await main.getByRole('link', { name: /^Read/ }).first().click();
  await expectEvent('view-document', paper);
  await main
    .getByRole('button', { name: /^Favorite/ })
    .first()
    .click();
  await expectEvent('favorite-document', paper);

  await page.route('**/api/account/Event', (route) => route.abort());
  await open(page, '/en/user/home');
  for (const kind of ['webinar', 'video', 'podcast']) {
    await page.getByRole('tab', { name: kind }).click();
    const card = page.getByRole('tabpanel').locator('article').first();
    const itemName = await card.getByRole('heading').innerText();
    await card.locator('[aria-haspopup=dialog]').click();
    await expect(page.getByRole('dialog', { name: itemName })).toBeVisible();
    await expectEvent(`view-${kind}`, { itemName, pageCategory: `${kind}s`, term: '' });
    await page.keyboard.press('Escape');
  }

  await signOut(page.request);
  await open(page, product);
  await heart.click();
  await expect(page.getByRole('dialog', { name: 'Please log in!' })).toBeVisible();
  expect(events).toEqual([]);
});
