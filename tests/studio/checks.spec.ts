import sharp from 'sharp';
import { hyperlink, paragraph, richDocument } from '../../src/monomer/engine/rich-text/build';
import { seriousAxeFindings } from '../support/browser';
import { expect, test } from '../support/composer-page';
import { chooseAction, focusedField, openReview } from '../support/composing';
import { freshSlug, link } from '../support/editor';
import { startRelease } from '../support/releasing';

const photo = () =>
  sharp({ create: { width: 1200, height: 700, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();

test('the review advises on the rendered draft, and shows the metadata that the page then has', async ({
  site: { editor, get },
  composer,
  page,
  consoleErrors,
}) => {
  const picture = await editor.upload('IMG_2041.png', 'image/png', await photo());
  const text = richDocument(
    { ...paragraph('Detalhe'), nodeType: 'heading-4' },
    paragraph('Para o guia, ', hyperlink('clique aqui', '/nada'), '.', hyperlink(' ', '#topo')),
    { nodeType: 'embedded-asset-block', data: { target: link(picture) }, content: [] },
  );
  const blocks = [await composer.banner('Olá'), await editor.textBlock(text)];
  const entry = await editor.page(blocks, { seoDescription: 'Um resumo.' });
  await composer.open(entry);
  const review = await openReview(page);
  const advice = review.getByRole('list', { name: 'Worth a look' });
  await expect(advice.getByRole('listitem')).toHaveText([
    /“Detalhe” is of level 4/,
    /Alt text.*Say what the picture shows/,
    /“clique aqui” does not say where it leads/,
    /The link to #topo has no words/,
    /No published page has the address \/nada/,
    /Nothing on this page has the anchor #topo/,
  ]);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await expect(review.getByRole('figure', { name: 'In search results' })).toContainText(
    'Um resumo.',
  );
  const card = await review
    .getByRole('figure', { name: 'When shared' })
    .locator('img')
    .getAttribute('src');

  await advice.getByRole('button', { name: /Alt text/ }).click();
  await focusedField(page).fill('Um campo verde');
  await openReview(page);
  await expect(advice.getByRole('listitem')).toHaveCount(5);
  expect(consoleErrors.splice(0)).toEqual(Array(2).fill(expect.stringMatching(/404.*\/nada$/)));
  await review.getByRole('button', { name: 'Publish now' }).click();
  await expect(review).toBeHidden();
  await expect
    .poll(async () => (await get(entry.path)).html)
    .toContain(`content="${card!.replaceAll('&', '&amp;')}"`);
});

test('inside a release a page is checked in each language, with the release’s addresses @full', async ({
  site: { editor },
  composer,
  page,
}) => {
  const [kept, retired] = [await editor.page([]), await editor.page([])];
  const links = (words: string) =>
    richDocument(paragraph(hyperlink(words, kept.path), ' ', hyperlink('Antiga', retired.path)));
  const block = await editor.textBlock({ 'pt-BR': links('O guia'), en: links('Read more') });
  const [slug, title] = [freshSlug('guide'), { 'pt-BR': 'Guia', en: 'Guide' }];
  const entry = await editor.page([await composer.banner('Olá'), block], {
    title,
    slug: { 'pt-BR': freshSlug('guia'), en: slug },
  });
  await startRelease(page, 'Checking');
  await page.goto(`/studio/entries/${retired.sys.id}`);
  await chooseAction(page, 'Unpublish with this release');
  await expect(page.getByText('Not published after this release')).toBeVisible();

  await composer.open(entry);
  const dialog = await chooseAction(page, 'Check this page');
  const dead = new RegExp(`No published page has the address ${retired.path}`);
  await expect(dialog.getByRole('listitem')).toHaveText([dead]);
  await dialog.getByLabel('Language to check').selectOption('en');
  await expect(dialog.getByRole('listitem')).toHaveText([/“Read more”/, dead], { timeout: 30_000 });
  await expect(dialog.getByRole('figure', { name: 'In search results' })).toContainText(
    `en › ${slug}Guide`,
  );
  await expect(page.locator('iframe')).toHaveCount(1);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Edit description' }).click();
  await expect(page.locator('[data-field=seoDescription][data-locale=en] :focus')).toBeVisible();
});

test("doctor's findings have a screen, and each leads to its field @full", async ({
  site: { editor },
  page,
}) => {
  const path = `/${freshSlug('nowhere')}`;
  const card = await editor.publish('card', { title: 'Lost', buttonLabel: 'Go', buttonLink: path });
  const grid = await editor.publish('cardContainer', {
    variant: 'FAQ with search',
    cards: [link(card)],
  });
  const holder = await editor.page([grid], { title: 'Holder' });
  await page.goto('/studio/upkeep/checks?type=links');
  const row = page
    .getByRole('list', { name: 'Findings' })
    .getByRole('listitem')
    .filter({ hasText: path });
  await expect(row).toContainText(/^Holder › .*No page has the address/);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await row.getByRole('link').click();
  await expect(focusedField(page)).toHaveValue(path);
  expect(page.url()).toContain(holder.sys.id);
});
