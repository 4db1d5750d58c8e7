import { seriousAxeFindings } from '../../../../../tests/support/browser';
import { expect, test } from '../../../../../tests/support/composer-page';
import { freshSlug, link } from '../../../../../tests/support/editor';

test('adds blocks with sample content, and uploads a sample file once @full', async ({
  page,
  site,
  composer,
}) => {
  await composer.open(await site.editor.page([]));
  await expect(composer.outline).toContainText('No blocks yet');
  const addStrip = async () => {
    await page.getByRole('searchbox', { name: 'Search blocks' }).fill('strip THIN');
    await page.getByRole('dialog').getByRole('button', { name: 'Thin strip' }).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };
  await composer.outline.getByRole('button', { name: 'Add block' }).click();
  const picture = page.getByRole('dialog').locator('iframe').first().contentFrame();
  await expect(picture.locator('[data-block]')).toBeVisible();
  await addStrip();
  await composer.expectBlocks('Purity, batch after batch');
  await expect(composer.fields.getByRole('heading', { name: 'Thin strip' })).toBeVisible();

  await composer.choose(0, 'Add block below');
  await addStrip();
  await expect.poll(composer.savedBlocks).toHaveLength(2);
  const query = { 'fields.file.fileName': 'sample-lattice-lagoon-2.svg' };
  expect((await site.backend.management.asset.getMany({ query })).total).toBe(1);
});

test('says why a block could not be added, and leaves the page as it was @full', async ({
  page,
  composer,
  consoleErrors,
}) => {
  const ids = await composer.openBanners('Alpha');
  await page.route('**/api/studio/cma/entries/*', (route) =>
    route.fulfill({ status: 422, json: { message: 'The space is full.' } }),
  );
  await composer.outline.getByRole('button', { name: 'Add block' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Plain page heading' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('The space is full.');
  await page.keyboard.press('Escape');
  await composer.expectBlocks('Alpha');
  expect(await composer.savedBlocks()).toEqual(ids);
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining('422')]);
});

test('reuses a block, warns that it is shared, and makes a copy @full', async ({
  page,
  site,
  composer,
}) => {
  const title = freshSlug('Shared');
  const shared = await composer.banner(title);
  await site.editor.page([shared], { title: 'The other page' });
  const [first, last] = await composer.openBanners('Alpha', 'Omega');
  await composer.choose(0, 'Add block below');
  await page.getByRole('tab', { name: 'Reuse a block' }).click();
  await page.getByRole('searchbox', { name: 'Search blocks' }).fill(title);
  const results = page.getByRole('dialog').getByRole('listitem');
  await expect(results).toHaveText([/Used on 1 page/]);
  await results.click();
  await expect.poll(composer.savedBlocks).toEqual([first, shared.sys.id, last]);

  const notice = composer.fields.getByRole('note');
  await expect(notice).toContainText('Used on 2 pages');
  await expect(notice.getByRole('link')).toHaveText(['The other page']);
  await notice.getByRole('button', { name: 'Make a copy for this page' }).click();
  await expect.poll(composer.savedBlocks).not.toContain(shared.sys.id);
  await expect(notice).toHaveCount(0);
  await composer.expectBlocks('Alpha', title, 'Omega');
});

test('duplicates and removes, and the toast puts back the block alone @full', async ({
  page,
  site,
  composer,
}) => {
  const [alpha, beta] = await composer.openBanners('Alpha', 'Beta');
  await composer.choose(0, 'Duplicate');
  await composer.expectBlocks('Alpha', 'Alpha', 'Beta');
  await composer.choose(0, 'Remove from page');
  await expect(composer.outline.getByRole('button', { name: 'Add block' })).toBeFocused();
  await page.locator('[data-scope=toast][data-part=root]').hover();
  await composer.fields.getByRole('textbox', { name: 'Title', exact: true }).fill('Copy');
  await page.locator('[data-scope=toast]').getByRole('button', { name: 'Undo' }).click();
  await composer.expectBlocks('Alpha', 'Copy', 'Beta');
  await expect.poll(composer.savedBlocks).toEqual([alpha, expect.any(String), beta]);
  const original = await site.backend.management.entry.get({ entryId: alpha! });
  expect(original.fields.title).toEqual({ 'pt-BR': 'Alpha' });
});

test('changes the variant within the type, and keeps the content @full', async ({
  page,
  composer,
}) => {
  await composer.openBanners('Alpha');
  await composer.choose(0, 'Change variant');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('heading', { level: 3 })).toHaveText(['Banner']);
  await dialog.getByRole('button', { name: 'Title over a background' }).click();
  await expect(composer.rows).toContainText('Title over a background');
  await composer.expectBlocks('Alpha');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(composer.rows).toContainText('Plain page heading');
});

test('reorders by dragging, by keyboard and from the menu @full', async ({ page, composer }) => {
  const [alpha, beta, gamma] = await composer.openBanners('Alpha', 'Beta', 'Gamma');
  const handle = (row: number) => composer.rows.nth(row).getByRole('button', { name: /^Reorder/ });
  const said = page.locator('[id^=DndLiveRegion]').first();

  await handle(0).hover();
  await page.mouse.down();
  const { x, y, height } = (await handle(2).boundingBox())!;
  await page.mouse.move(x, y + height / 2, { steps: 8 });
  await expect(said).toHaveText('The block is at position 3 of 3.');
  await page.mouse.up();
  await composer.expectBlocks('Beta', 'Gamma', 'Alpha');
  await expect.poll(composer.savedBlocks).toEqual([beta, gamma, alpha]);

  await handle(0).press('Space');
  await expect(said).toHaveText('The block is at position 1 of 3.');
  // The sensor listens for arrows from the next task on.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await page.keyboard.press('ArrowDown');
  await expect(said).toHaveText('The block is at position 2 of 3.');
  await page.keyboard.press('Space');
  await composer.expectBlocks('Gamma', 'Beta', 'Alpha');
  await expect(said).toHaveText('Moved to position 2 of 3.');

  await composer.choose(2, 'Move up');
  await expect.poll(composer.savedBlocks).toEqual([gamma, alpha, beta]);
});

test('names blocks that it cannot show, and keeps them on save @full', async ({
  site,
  composer,
}) => {
  const future = await site.editor.draft('heroBanner', { variant: 'Hologram' });
  const alpha = await composer.banner('Alpha');
  const blocks = [future, { sys: { id: 'gone' } }, alpha].map(link);
  await composer.open(await site.editor.draft('page', { blocks }));
  await expect(composer.rows).toHaveText([
    /Banner “Hologram”.*cannot show/,
    /Deleted entry/,
    /Alpha/,
  ]);
  await composer.choose(2, 'Move up');
  await expect.poll(composer.savedBlocks).toEqual([future.sys.id, alpha.sys.id, 'gone']);
});

test('the outline and the picker have no serious accessibility fault @full', async ({
  page,
  composer,
}) => {
  await composer.openBanners('Alpha', 'Beta');
  await composer.rows.getByRole('button', { name: /Beta/ }).click();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await composer.outline.getByRole('button', { name: 'Add block' }).click();
  await page
    .getByRole('dialog')
    .evaluate((dialog) => Promise.all(dialog.getAnimations().map(({ finished }) => finished)));
  expect(await seriousAxeFindings(page)).toEqual([]);
});
