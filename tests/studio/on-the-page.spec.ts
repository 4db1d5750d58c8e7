import type { Page } from '@playwright/test';
import { richDocument } from '../../src/monomer/engine/rich-text/build';
import { plainText } from '../../src/monomer/shared/values/rich-text';
import { seriousAxeFindings } from '../support/browser';
import { expect, test } from '../support/composer-page';
import { chooseAction, compose } from '../support/composing';
import { freshSlug, link } from '../support/editor';
import { colleague, confirm, startRelease } from '../support/releasing';

const saved = (page: Page) => expect(page.locator('[data-save-state=saved]')).toBeVisible();
const tools = (page: Page) => page.getByRole('group', { name: /^Tools for/ });
const tool = (page: Page, name: string) => tools(page).getByRole('button', { name });

test('a heading and a paragraph are typed in the page, and undone from there', async ({
  site: { editor },
  composer,
  page,
}) => {
  const text = await editor.textBlock(richDocument('First words', 'Second words'));
  const banner = await composer.banner('Heading');
  await composer.open(await editor.page([banner, text]));
  const { preview } = composer;
  const input = preview.locator('[contenteditable]:focus');

  await preview.locator('h1').dblclick();
  await input.press('End');
  await page.keyboard.type(' <b>2');
  await expect(composer.fields.getByLabel('Title', { exact: true })).toHaveValue('Heading <b>2');
  await page.keyboard.press('Enter');
  await expect(preview.locator('h1')).toHaveText('Heading <b>2');

  await preview.getByText('First words').dblclick();
  await input.press('End');
  await page.keyboard.type('!\nBetween');
  await page.keyboard.press('Tab');
  await expect(input).toBeVisible();
  await page.keyboard.press('Escape');
  const paragraphs = preview.locator('[data-contentful-field-id=richText] p');
  await expect(paragraphs).toHaveText(['First words!', 'Between', 'Second words']);
  await expect(tool(page, 'Type on the page')).toBeFocused();
  await saved(page);
  const entryId = text.fields.items['pt-BR'][0].sys.id;
  const { fields } = await editor.management.entry.get({ entryId });
  expect(plainText(fields.richText['pt-BR'])).toBe('First words!\nBetween\nSecond words');

  await page.keyboard.press('Enter');
  await input.press('x');
  await expect(input).toHaveText('First words!x');
  await page.keyboard.press('Control+z');
  await expect(paragraphs.first()).not.toContainText('x');
});

test('blocks are moved, duplicated, removed and added on the page @full', async ({
  composer,
  page,
}) => {
  await composer.openBanners('One', 'Two');
  await composer.preview.getByText('One', { exact: true }).click();
  await tool(page, 'Move down').press('Enter');
  await composer.expectBlocks('Two', 'One');
  await expect(tool(page, 'Move down')).toBeFocused();
  await tool(page, 'Duplicate').click();
  await composer.expectBlocks('Two', 'One', 'One');
  await expect(tool(page, 'Duplicate')).toBeFocused();
  await tool(page, 'Remove from page').click();
  await composer.expectBlocks('Two', 'One');
  await page.keyboard.press('Control+z');
  await composer.expectBlocks('Two', 'One', 'One');

  await composer.preview.getByText('Two', { exact: true }).click();
  await tool(page, 'Add a block below').click();
  await page.getByRole('dialog').getByRole('searchbox').fill('Plain page heading');
  await page.getByRole('dialog').getByRole('button', { name: 'Plain page heading' }).click();
  await composer.expectBlocks('Two', '.', 'One', 'One');
});

test('a block is copied to a page in another tab @full', async ({ site, composer, page }) => {
  const tab = await page.context().newPage();
  const preview = await compose(tab, await site.editor.page([]));
  const [original] = await composer.openBanners('Traveller');
  await composer.choose(0, 'Copy');
  await tab.getByRole('button', { name: 'Paste “Plain page heading”' }).click();
  await expect(preview.locator('h1')).toHaveText('Traveller');
  await expect(preview.locator('h1')).not.toHaveAttribute('data-contentful-entry-id', original!);
});

test('inside a release, a page is duplicated and another starts from a template @full', async ({
  site,
  composer,
  page,
}) => {
  test.setTimeout(120_000);
  const source = await site.editor.page([await composer.banner('Original')]);
  const release = await startRelease(page, 'Copies');
  await composer.open(source);
  const saving = await chooseAction(page, 'Save as a template');
  await saving.getByLabel('Name').fill('Landing');
  await page.keyboard.press('Enter');
  await expect(saving).toBeHidden();

  const [twin, fresh] = [freshSlug('twin'), freshSlug('fresh')];
  const dialog = await chooseAction(page, 'Duplicate page');
  await dialog.getByLabel('Title').fill(twin);
  await dialog.getByRole('button', { name: 'Create page' }).click();
  await expect(page.getByRole('heading', { name: twin })).toBeVisible();
  await composer.previewReady();
  await composer.preview.locator('h1').dblclick();
  await composer.preview.locator('[contenteditable]:focus').fill('Changed');
  await saved(page);

  await page.getByRole('link', { name: 'Pages', exact: true }).click();
  await expect(page.getByRole('row', { name: /Landing/ })).toContainText('Template');
  await page.getByRole('button', { name: 'New page' }).click();
  await dialog.getByLabel('Title').fill(fresh);
  await dialog.getByLabel('Start from').selectOption('Landing');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Create page' }).click();
  await composer.expectBlocks('Original');

  await page.goto(release);
  await confirm(page, 'Publish now');
  await expect.poll(async () => (await site.get(`/${twin}`)).html).toContain('Changed');
  expect((await site.get(`/${fresh}`)).html).toContain('Original');
  expect((await site.get(source.path)).html).not.toContain('Changed');
});

test('two languages stand side by side, and each is typed in @full', async ({ composer, page }) => {
  await composer.openBanners('Olá');
  await page.getByRole('button', { name: 'Two languages side by side' }).click();
  const spanish = page.frameLocator('iframe[title="Live preview (es)"]');
  await expect(page.locator('[aria-busy=false] iframe')).toHaveCount(2, { timeout: 30_000 });
  await spanish.locator('h1').click();
  const title = composer.fields.getByRole('textbox', { name: /^Title · Español/ });
  await expect(title).toBeFocused();
  await title.fill('Hola');
  await expect(spanish.locator('h1')).toHaveText('Hola');
  await expect(composer.preview.locator('h1')).toHaveText('Olá');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await saved(page);
  await page.reload();
  await expect(title).toHaveValue('Hola');
});

test('a translator types only their language, and a reviewer gets no tools @full', async ({
  site,
  composer,
  browser,
}) => {
  const entry = await site.editor.page([await composer.banner('Olá')]);
  const { page } = await colleague(browser, site, 'translator(es)');
  const preview = await compose(page, entry, 'es');
  await preview.locator('h1').dblclick();
  await preview.locator('[contenteditable]:focus').fill('Hola');
  await expect(page.getByRole('textbox', { name: 'Title', exact: true })).toHaveValue('Hola');
  await expect(tools(page).getByRole('button')).toHaveCount(1);
  await saved(page);

  const { page: reviewer } = await colleague(browser, site, 'reviewer');
  const shown = await compose(reviewer, entry);
  await shown.locator('h1').dblclick();
  await expect(reviewer.getByRole('textbox', { name: 'Title', exact: true })).toHaveValue('Olá');
  await expect(shown.locator('[contenteditable]')).toHaveCount(0);
  await expect(tools(reviewer)).toHaveCount(0);
});

test("blocks and fields are named in the editor's language", async ({ site, composer, page }) => {
  const entry = await site.editor.page([await composer.banner('Olá')]);
  await page.goto(`/studio/entries/${entry.sys.id}?language=es`);
  await expect(composer.rows).toContainText('Encabezado simple de página');
  await expect(composer.fields.getByLabel('Título en los resultados de búsqueda')).toBeVisible();
  await expect(composer.fields).toContainText('Unos 60 caracteres.');
});

test("a button's label is typed in, emptied and written anew @full", async ({
  site,
  composer,
  page,
}) => {
  const button = { buttonLabel: 'Read on', buttonLink: '#more' };
  const slide = await site.editor.publish('bannerSlide', { title: 'Slide', ...button });
  const banner = await site.editor.publish('heroBanner', {
    variant: 'Banner with title text and image',
    slides: [link(slide)],
  });
  await composer.open(await site.editor.page([banner]));
  await composer.preview.getByText('Read on').dblclick();
  await composer.preview.locator('[contenteditable]:focus').press('Control+a');
  await page.keyboard.press('Delete');
  await page.keyboard.type('See all\n');
  await expect(composer.preview.getByRole('link', { name: 'See all' })).toHaveAttribute(
    'href',
    '#more',
  );
  await expect(composer.fields.getByLabel('Button label')).toHaveValue('See all');
});

test('typing in a paragraph that a colleague rewrites meanwhile is a conflict, and is kept @full', async ({
  site: { editor },
  composer,
  page,
}) => {
  const banner = await composer.banner('Heading');
  await composer.open(await editor.page([banner]));
  await composer.preview.locator('h1').dblclick();
  await composer.preview.locator('[contenteditable]:focus').press('Control+a');
  await editor.change(banner, { title: 'Theirs' });
  // The Studio reads again what it shows when its window comes to the front.
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    const title = composer.fields.getByLabel('Title', { exact: true });
    await expect(title).toHaveValue('Theirs', { timeout: 1000 });
  }).toPass();
  await page.keyboard.type('Mine');
  await composer.fields.getByRole('alert').getByRole('button', { name: 'Keep mine' }).click();
  await saved(page);
  await expect(composer.preview.locator('h1')).toHaveText('Mine');
});

test('Ctrl+K takes the keys from a text that is being typed in, and adds a block @full', async ({
  composer,
  page,
}) => {
  await composer.openBanners('Heading');
  await composer.preview.locator('h1').dblclick();
  await composer.preview.locator('[contenteditable]:focus').press('Control+k');
  await expect(page.getByRole('combobox', { name: 'Find anything' })).toBeFocused();
  await page.keyboard.type('Add block');
  await page.getByRole('option', { name: /^Add block/ }).click();
  await expect(page.getByRole('dialog', { name: 'Add a block' })).toBeVisible();
});
