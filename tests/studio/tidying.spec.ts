import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { newAccount, signIn } from '../support/accounts';
import { seriousAxeFindings, sidewaysScroll } from '../support/browser';
import { chooseAction, compose, publish } from '../support/composing';
import { freshSlug, link } from '../support/editor';
import { startRelease } from '../support/releasing';
import { expect, test } from '../support/studio';

test.use({ reducedMotion: 'reduce' });

const freshWord = () => freshSlug('w').replace('-', '');

async function find(page: Page, typed: string) {
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Find anything' }).fill(typed);
}

/** Ticks all that a list finds, and opens the review of an action. */
async function review(page: Page, address: string, action: string) {
  await page.goto(address);
  await page.getByRole('checkbox').first().check();
  await page
    .getByRole('region', { name: 'Selection' })
    .getByRole('button', { name: action, exact: true })
    .click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('listitem').first()).toBeVisible();
  return dialog;
}

async function undo(page: Page) {
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('Undone', { exact: true }).last()).toBeVisible();
}

test('Ctrl+K opens the page that holds some words, at their block and in their language', async ({
  site: { editor },
  page,
}) => {
  const word = freshWord();
  const card = await editor.publish('card', { title: { 'pt-BR': 'Cartão', es: `Acción ${word}` } });
  const holder = await editor.page([await editor.cardBlock('simple card grid', [card])], {
    title: 'Holder',
  });
  await page.goto('/studio');
  await page.getByRole('button', { name: 'Find anything' }).waitFor();
  await find(page, `accio ${word.slice(0, -1)}`);
  await expect(page.getByRole('option', { name: /Cartão.*on Holder/ })).toBeVisible();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(new RegExp(`${holder.sys.id}\\?locale=es&open=.*${card.sys.id}`));
  await expect(page.getByRole('textbox', { name: 'Title' }).first()).toHaveValue(`Acción ${word}`);
});

test('Ctrl+K is heard in the preview, and reaches the open page’s blocks and actions @full', async ({
  site: { editor },
  page,
}) => {
  const word = freshWord();
  const banner = await editor.publish('heroBanner', { variant: 'default banner', title: word });
  const preview = await compose(page, await editor.page([banner]));
  await preview.locator('body').press('Shift');
  await find(page, word);
  await page.keyboard.press('Enter');
  const title = page.getByRole('textbox', { name: 'Title' }).first();
  await expect(title).toHaveValue(word);
  await title.focus();
  await find(page, 'version hist');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: /Version history/ })).toBeVisible();
});

test('several pages are published and deleted after a review, and both are undone @full', async ({
  site: { editor, get },
  page,
}) => {
  const word = freshWord();
  for (const slug of [`${word}-a`, `${word}-b`, 'studio'])
    await editor.draft('page', { title: `${word} ${slug}`, slug });
  const statusOf = async () => (await get(`/${word}-a`)).status;
  const dialog = await review(page, `/studio?q=${word}`, 'Publish');
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Skipped' })).toContainText(
    'is reserved',
  );
  expect(await seriousAxeFindings(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Publish: 2 items' }).click();
  await expect.poll(statusOf).toBe(200);
  await undo(page);
  await expect.poll(statusOf).toBe(404);

  await review(page, `/studio?q=${word}`, 'Publish');
  await dialog.getByRole('button', { name: 'Publish: 2 items' }).click();
  await expect.poll(statusOf).toBe(200);
  await review(page, `/studio?q=${word}`, 'Delete');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Delete: 3 items' }).click();
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await expect.poll(statusOf).toBe(404);
  await undo(page);
  await expect(page.locator('tbody tr')).toHaveCount(3);
  await expect.poll(statusOf).toBe(200);
});

test('in a release a selection is only marked, and an author’s is proposed @full', async ({
  site,
  page,
}) => {
  const word = freshWord();
  const { path } = await site.editor.page([], { title: word });
  await startRelease(page, word);
  const dialog = await review(page, `/studio?q=${word}`, 'Unpublish');
  await dialog.getByRole('button', { name: 'Unpublish: 1 item' }).click();
  await expect(page.locator('tbody')).toContainText('Draft');
  expect((await site.get(path)).status).toBe(200);
  await undo(page);
  await expect(page.locator('tbody')).toContainText('Published');

  await page.evaluate(() => sessionStorage.clear());
  await signIn(page.request, await newAccount(site.backend, 'author'));
  await site.editor.draft('page', { title: `${word} new`, slug: word });
  await review(page, `/studio?q=${word}`, 'Publish');
  await dialog.getByRole('button', { name: 'Create release' }).click();
  await expect(page).toHaveURL(/\/studio\/releases\/\w+/);
  expect((await site.get(`/${word}`)).status).toBe(404);
});

test('files are tagged, and uploads get the chosen tag and lose none @full', async ({
  site: { editor },
  page,
  consoleErrors,
}) => {
  const [word, tag] = [freshWord(), freshSlug('Campaign')];
  const buffer = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await editor.upload(`${word}.png`, 'image/png', buffer);
  const dialog = await review(page, `/studio/assets?q=${word}`, 'Tags');
  await dialog.getByLabel('Find or create a tag').fill(tag);
  await page.keyboard.press('Enter');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Save tags' }).click();
  await expect(dialog).toBeHidden();
  const tagged = page.getByRole('listitem').filter({ hasText: tag });
  await expect(tagged).toHaveCount(1);

  await page.goto('/studio/assets');
  await page.getByLabel('Tag', { exact: true }).selectOption({ label: tag });
  await expect(page.getByText('Files that you upload now get the tag')).toBeVisible();
  await page.route('**/uploads', (route) => route.abort(), { times: 1 });
  const files = [1, 2, 3, 4, 5].map((number) => ({
    name: `${word}-${number}.png`,
    mimeType: 'image/png',
    buffer,
  }));
  await page
    .locator('input[type=file]')
    .setInputFiles([
      ...files,
      { name: 'void.txt', mimeType: 'text/plain', buffer: Buffer.alloc(0) },
    ]);
  await expect(page.getByText('4 of 6 uploaded')).toBeVisible();
  await expect(page.getByText('“void.txt” is empty.')).toBeVisible();
  await page.getByRole('button', { name: 'Send those again' }).click();
  await expect(tagged).toHaveCount(6);
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining('/uploads')]);

  await review(page, page.url(), 'Tags');
  await dialog.getByText(tag, { exact: true }).click();
  await dialog.getByRole('button', { name: 'Save tags' }).click();
  await expect(dialog).toBeHidden();
  await expect(tagged).toHaveCount(5);
});

test('a page comes back from the trash with its block, and with a slug that is free @full', async ({
  site: { editor },
  page,
}) => {
  const [slug, { entry }] = [freshWord(), editor.management];
  const block = await editor.draft('heroBanner', {
    variant: 'default banner',
    title: 'Inner banner',
  });
  const old = await editor.draft('page', { title: slug, slug, blocks: [link(block)] });
  await entry.delete({ entryId: block.sys.id });
  await page.goto(`/studio/entries/${old.sys.id}`);
  await (await chooseAction(page, 'Delete')).getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'See the trash' }).click();
  await editor.page([], { title: 'Newcomer', slug });

  await page.getByRole('button', { name: `Restore: ${slug}` }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('now belongs to “Newcomer”');
  await expect(dialog).toContainText('Inner banner');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('Restored as a draft')).toBeVisible();
  expect((await entry.get({ entryId: old.sys.id })).fields.slug).toEqual({ 'pt-BR': `${slug}-2` });
  expect((await entry.get({ entryId: block.sys.id })).fields).toEqual(block.fields);
});

test('redirects are imported, tested, changed and removed @full', async ({
  site: { editor, get },
  page,
}) => {
  const [old, heir, other] = [
    `/${freshWord()}`,
    await editor.page([], { title: 'Heir' }),
    await editor.page([]),
  ];
  const leadsTo = async () => (await get(old)).location;
  await page.goto('/studio/upkeep/redirects');
  await page.getByRole('button', { name: 'Import' }).click();
  const dialog = page.getByRole('dialog');
  const buffer = Buffer.from(
    `De;Para\r\n${old};${old}-b\r\n${old}-b;${heir.path}\r\n${old}-c;/nowhere\r\n`,
  );
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer });
  await expect(dialog).toContainText('Row 4. No page has the address /nowhere.');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Save and publish' }).click();
  await expect.poll(leadsTo).toBe(heir.path);

  await page.getByLabel('Address to test').fill(old);
  await page.keyboard.press('Enter');
  const tester = page.getByRole('region', { name: 'Test an address' });
  await expect(tester.getByRole('listitem')).toHaveText([old, `${old}-b`, heir.path]);
  await expect(tester.getByRole('link', { name: 'Heir' })).toBeVisible();
  await page.getByRole('button', { name: `Change ${old}`, exact: true }).click();
  await dialog.getByLabel('New address').fill(other.path);
  await page.keyboard.press('Enter');
  await expect.poll(leadsTo).toBe(other.path);
  await page.getByRole('button', { name: `Remove ${old}`, exact: true }).click();
  await dialog.getByRole('button', { name: 'Remove' }).click();
  await expect(tester).toContainText('not found');
  await expect(dialog).toBeHidden();
  await find(page, 'undo');
  await page.keyboard.press('Enter');
  await expect(tester.getByRole('listitem')).toHaveText([old, other.path]);
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await sidewaysScroll(page)).toBe(0);
});

test('an address that visitors miss is listed, to be redirected or dismissed @full', async ({
  site: { editor, get },
  page,
}) => {
  const heir = await editor.page([]);
  for (const path of ['/lost?name=Ana', '/lost', '/noise', '/ana@example.org']) await get(path);
  await page.request.get('/lost', { headers: { 'sec-purpose': 'prefetch' } });
  const missing = page.getByRole('region', { name: 'Asked for, with no page' });
  await expect(async () => {
    await page.goto('/studio/upkeep/redirects');
    await expect(missing).toContainText('/lost2 times', { timeout: 3000 });
  }).toPass();
  await expect(missing).not.toContainText(/ana@|Ana/);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await missing.getByRole('button', { name: 'Dismiss /noise' }).click();
  await missing.getByRole('button', { name: 'Redirect /lost' }).click();
  await page.getByRole('dialog').getByLabel('New address').fill(heir.path);
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await get('/lost')).location).toBe(heir.path);
  await expect(missing).not.toContainText(/\/lost|\/noise/);
});

test('a page that was just published enters the menus in one step @full', async ({
  site: { editor, get },
  page,
}) => {
  await editor.removeMenus();
  const slug = freshWord();
  const other = await editor.page([]);
  await compose(
    page,
    await editor.draft('page', { title: { 'pt-BR': 'Ofertas', en: 'Offers' }, slug }),
  );
  await publish(page);
  await page.getByRole('button', { name: 'Add to menu' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('checkbox', { name: 'Phone menu' })).toBeChecked();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Add and publish' }).click();
  const html = async () => (await get(`/en${other.path}`)).html;
  await expect.poll(html).toMatch(new RegExp(`href="/en/${slug}"[^>]*>(<[^>]*>)*Offers`));
  await expect(page.getByRole('button', { name: 'Add to menu' })).toBeHidden();
  await expect(page.frameLocator('iframe').locator('header')).toContainText('Ofertas');
  await undo(page);
  await expect.poll(html).not.toContain(slug);
});
