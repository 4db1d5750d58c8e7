import sharp from 'sharp';
import { seriousAxeFindings } from '../support/browser';
import { expect, test } from '../support/composer-page';
import { chooseAction, openReview, overwriteSamples, publish } from '../support/composing';
import { freshSlug, link } from '../support/editor';
import { confirm, startRelease } from '../support/releasing';

const png = () =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();

test('retiring a product lists what points at it, and leaves no address dead @full', async ({
  site,
  page,
}) => {
  const { editor, get } = site;
  const [old, slug] = [freshSlug('old'), freshSlug('new')];
  const product = await editor.publish('product', {
    productType: 'Product',
    productName: 'Retirium',
    slug: old,
  });
  await editor.change(product, { slug });
  await expect.poll(async () => (await get(`/produtos/${old}`)).status).toBe(308);
  const button = { title: 'Typed button', buttonLabel: 'Buy', buttonLink: `/produtos/${old}` };
  await editor.publish('card', button);
  await editor.publish('card', { title: 'All about Retirium' });
  const line = await editor.publish('ingredientLine', { product: link(product), percent: 2 });
  const recipe = { productType: 'Formulation', productName: 'Lotion', slug: freshSlug('lotion') };
  await editor.publish('product', { ...recipe, ingredients: [link(line)] });
  const heir = await editor.page([], { title: 'The product’s heir' });

  await page.goto(`/studio/entries/${product.sys.id}`);
  const dialog = await chooseAction(page, /^Unpublish$/);
  await expect(dialog.getByRole('link', { name: 'Typed button' })).toBeVisible();
  await expect(dialog.getByRole('link', { name: 'All about Retirium' })).toBeVisible();
  await expect(dialog.getByRole('link', { name: 'Lotion' })).toBeVisible();
  await dialog.getByRole('button', { name: /^Choose a/ }).click();
  await page.getByRole('button', { name: /The product’s heir/ }).click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Unpublish' }).click();
  await expect(dialog).toBeHidden();

  const leadsTo = async (path: string) => (await get(path)).location;
  for (const path of [`/produtos/${slug}`, `/produtos/${old}`])
    await expect.poll(() => leadsTo(path)).toBe(heir.path);
  expect(await leadsTo(`/en/products/${old}`)).toBe(`/en${heir.path}`);
  expect((await get(`/en/products/${recipe.slug}`)).html).toContain('Discontinued ingredient');
});

test("a product cannot take another's automatic address @full", async ({ site, page }) => {
  const { editor } = site;
  await editor.publish('product', { productType: 'Product', productName: 'Óleo Azul', sku: 'A1' });
  const other = await editor.draft('product', { productType: 'Product', productName: 'Other' });
  await page.goto(`/studio/entries/${other.sys.id}`);
  await page.getByRole('textbox', { name: 'Slug' }).fill('oleo-azul-a1');
  const refusal = '/produtos/oleo-azul-a1 is already the address of “Óleo Azul”';
  await expect(page.getByText(refusal)).toBeVisible();
  const review = await openReview(page);
  await expect(review.getByText(refusal)).toBeVisible();
  await expect(review.getByRole('button', { name: 'Publish now' })).toBeDisabled();
});

test('a news block shows at once on a new page, and is in the feed once published @full', async ({
  site,
  composer,
  page,
}) => {
  test.setTimeout(150_000);
  const slug = freshSlug('story');
  // The preview is rendered while the page is empty, and arrives once the block is saved.
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/preview/*', async (route) => {
    const response = await route.fetch();
    await arrival;
    await route.fulfill({ response });
  });
  await page.goto('/studio');
  await page.getByRole('button', { name: 'New page' }).click();
  await page.getByRole('dialog').getByLabel('Title').fill(slug);
  await page.getByRole('button', { name: 'Create page' }).click();
  await composer.outline.getByRole('button', { name: 'Add block' }).click();
  await page.getByRole('dialog').getByRole('searchbox').fill('News article');
  await page.getByRole('button', { name: 'News article' }).click();
  await expect(composer.rows).toHaveCount(1);
  await expect(page.locator('[data-save-state=saved]')).toBeVisible({ timeout: 25_000 });
  arrive();
  await expect(composer.preview.locator('[data-block=news-article]')).toBeVisible();

  await overwriteSamples(page);
  await publish(page);
  await expect.poll(async () => (await site.get('/api/media/feed')).html).toContain(slug);
});

test('a picture in use takes no PDF in its place @full', async ({ site: { editor }, page }) => {
  const picture = await editor.upload('teal.png', 'image/png', await png());
  await editor.draft('card', { images: [link(picture)] });
  await page.goto(`/studio/assets/${picture.sys.id}`);
  const pdf = { name: 'a.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n') };
  await page.locator('input[type=file]').setInputFiles(pdf);
  await expect(page.getByText('cannot take the place of this file')).toBeVisible();
  const { fields } = await editor.management.asset.get({ assetId: picture.sys.id });
  expect(fields.file['pt-BR']!.fileName).toBe('teal.png');
});

test('a menu item is used on every page, and text takes an uploaded picture @full', async ({
  site: { editor },
  page,
}) => {
  const item = await editor.draft('navigationItem', { name: 'Offers' });
  await editor.draft('navigation', { key: 'top', items: [link(item)] });
  await page.goto(`/studio/entries/${item.sys.id}`);
  await expect(page.getByText('Used on every page')).toBeVisible();

  const passage = await editor.draft('textBlock', {});
  await page.goto(`/studio/entries/${passage.sys.id}`);
  const text = page.locator('[data-field=richText]');
  await text.getByRole('button', { name: /picture|image/i }).click();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Upload' })).toBeVisible();
  const file = { name: 'fresh.png', mimeType: 'image/png', buffer: await png() };
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await expect(text.getByRole('textbox', { name: 'Text', exact: true })).toContainText('fresh');
});

test('a release carries the redirect from a page that it retires @full', async ({ site, page }) => {
  const [old, heir] = [await site.editor.page([]), await site.editor.page([], { title: 'Sequel' })];
  const release = await startRelease(page, 'Tidying');
  await page.goto(`/studio/entries/${old.sys.id}`);
  const dialog = await chooseAction(page, 'Unpublish and redirect');
  await dialog.getByRole('button', { name: /^Choose a/ }).click();
  await page.getByRole('button', { name: /Sequel/ }).click();
  await dialog.getByRole('button', { name: 'Unpublish with this release' }).click();
  await expect(page.getByText('Not published after this release')).toBeVisible();
  expect((await site.get(old.path)).status).toBe(200);
  await page.goto(release);
  await confirm(page, 'Publish now');
  await expect.poll(async () => (await site.get(old.path)).location).toBe(heir.path);
});

test("a search no longer suggests a retired product's name @full", async ({ site }) => {
  const { editor, get } = site;
  const named = (productName: string) =>
    editor.publish('product', { productType: 'Product', productName });
  const [gone] = [await named('Vanishol'), await named('Remainine')];
  await editor.publish('siteSettings', { suggestedTerms: ['Vanishol', 'Remainine'] });
  await site.startIndexing();
  const { path } = await editor.page([
    await editor.publish('baseComponent', { variant: 'search results' }),
  ]);
  const suggested = async () => [...new Set((await get(path)).html.match(/Vanishol|Remainine/g))];
  expect(await suggested()).toEqual(['Vanishol', 'Remainine']);
  await editor.unpublish(gone!);
  await expect.poll(suggested, { timeout: 20_000 }).toEqual(['Remainine']);
});
