import { seriousAxeFindings, sidewaysScroll } from '../../../../tests/support/browser';
import { freshSlug } from '../../../../tests/support/editor';
import { expect, test } from '../../../../tests/support/studio';
import { pageSize } from './list-query';

test.use({ reducedMotion: 'reduce' });

test('pages come newest first, and search, status and paging live in the address @full', async ({
  site,
  page,
}) => {
  const word = freshSlug('series');
  for (let index = 0; index < pageSize; index++) {
    await site.editor.draft('page', { title: `${word} ${index}`, slug: `${word}-${index}` });
  }
  await site.editor.publish('page', { title: `${word} live`, slug: word });
  const rows = page.locator('tbody tr');

  await page.goto('/studio');
  await expect(rows.first().getByRole('cell')).toContainText([
    `${word} live`,
    `/${word}`,
    'Published',
  ]);
  expect(await seriousAxeFindings(page)).toEqual([]);

  await page.getByRole('searchbox').fill(word);
  await expect(page).toHaveURL(`/studio?q=${word}`);
  await page.getByRole('button', { name: 'Next page' }).click();
  await page.reload();
  await expect(page.getByText('25–25 of 25')).toBeVisible();
  await expect(rows).toContainText([`${word} 0`]);

  await page.getByLabel('Status').selectOption('published');
  await expect(rows).toContainText([`${word} live`]);
  await page.getByLabel('Status').selectOption('archived');
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue(word);
});

test('a new page gets a slug from its title, and a taken or reserved one is refused @full', async ({
  site,
  page,
}) => {
  const taken = freshSlug('taken');
  await site.editor.draft('page', { title: 'Owner', slug: taken });
  await page.goto('/studio');
  await page.getByRole('button', { name: 'New page' }).click();
  const dialog = page.getByRole('dialog');
  const slug = dialog.getByLabel('Slug');
  await dialog.getByLabel('Title').fill('Óleos & ésteres');
  await expect(slug).toHaveValue('oleos-esteres');
  expect(await seriousAxeFindings(page)).toEqual([]);

  for (const [typed, reason] of [
    [taken, '“Owner”'],
    ['studio', 'is reserved'],
    ['a b', 'no spaces'],
  ]) {
    await slug.fill(typed!);
    await slug.press('Enter');
    await expect(dialog).toContainText(reason!);
  }
  const free = freshSlug('free');
  await slug.fill(free);
  await dialog.getByRole('button', { name: 'Create page' }).click();
  await expect(page).toHaveURL(/\/studio\/entries\/\w+/);
  const entryId = new URL(page.url()).pathname.split('/').at(-1)!;
  const { fields } = await site.backend.management.entry.get({ entryId });
  expect(fields).toEqual({ title: { 'pt-BR': 'Óleos & ésteres' }, slug: { 'pt-BR': free } });
});

test('content is listed by type, and a new entry of that type opens', async ({ site, page }) => {
  const title = freshSlug('shared');
  for (const type of ['card', 'page']) await site.editor.draft(type, { title });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`/studio/entries?q=${title}`);
  await expect(page.getByRole('link', { name: title })).toHaveCount(2);
  await page.getByLabel('Type').selectOption('card');
  await expect(page.getByRole('link', { name: title })).toHaveCount(1);
  expect(await sidewaysScroll(page)).toBe(0);

  await page.getByRole('button', { name: 'New: Card' }).click();
  await expect(page).toHaveURL(/\/studio\/entries\/\w+/);
});

test('several files are uploaded at once, and pictures get a thumbnail @full', async ({ page }) => {
  await page.goto('/studio/assets');
  const [picture, notes] = [freshSlug('picture'), freshSlug('notes')];
  await page.locator('input[type=file]').setInputFiles([
    { name: `${picture}.png`, mimeType: 'image/png', buffer: await page.screenshot() },
    { name: `${notes}.txt`, mimeType: 'text/plain', buffer: Buffer.from('Notes') },
  ]);
  await expect(page.getByRole('link', { name: notes })).toBeVisible();
  const thumbnail = page.getByRole('listitem').filter({ hasText: picture }).locator('img');
  await expect(thumbnail).toHaveAttribute('src', new RegExp(`^/assets/0/.*${picture}`));
  await expect(thumbnail).toHaveJSProperty('naturalWidth', 240);
  expect(await seriousAxeFindings(page)).toEqual([]);
});
