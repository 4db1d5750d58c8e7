import sharp from 'sharp';
import { seriousAxeFindings } from '../support/browser';
import {
  chooseAction,
  compose,
  focusedField,
  openReview,
  overwriteSamples,
  previewOf,
  publish,
} from '../support/composing';
import { freshSlug, link } from '../support/editor';
import { expect, test } from '../support/studio';

test.use({ timezoneId: 'America/Sao_Paulo' });

test('an editor builds, translates, publishes and restores a page @full', async ({
  site,
  page,
  context,
}) => {
  test.setTimeout(180_000);
  const slug = freshSlug('jornada');
  await page.goto('/studio');
  await page.getByRole('button', { name: 'New page' }).first().click();
  await page.getByRole('dialog').getByLabel('Title').fill(slug);
  await page.getByRole('button', { name: 'Create page' }).click();
  const preview = await previewOf(page);
  const blocks = preview.locator('[data-block]');

  for (const [index, label] of [
    'Plain text',
    'Text beside a picture',
    'Plain page heading',
  ].entries()) {
    await page.getByRole('button', { name: 'Add block', exact: true }).click();
    await page.getByLabel('Search blocks').fill(label);
    await page.getByRole('dialog').getByRole('button', { name: label }).first().click();
    await expect(blocks).toHaveCount(index + 1, { timeout: 30_000 });
  }

  await page.getByRole('button', { name: 'Actions for Text beside a picture' }).click();
  await page.getByRole('menuitem', { name: 'Move up' }).click();
  await expect(blocks.first()).toHaveAttribute('data-block', 'hero-title-text-image');

  await blocks.first().locator('img').click();
  const create = { width: 1200, height: 900, channels: 3, background: 'teal' } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles({ name: 'teal.png', mimeType: 'image/png', buffer });
  await expect(blocks.first().locator('img')).toHaveAttribute('src', /teal\.png/, {
    timeout: 30_000,
  });

  const retitle = async (locale: string, title: string) => {
    await page.getByLabel('Content language').selectOption(locale);
    await expect(preview.locator('html')).toHaveAttribute('lang', locale, { timeout: 30_000 });
    await (await previewOf(page)).locator('h1').click();
    await focusedField(page).fill(title);
    await expect(preview.locator('h1')).toHaveText(title);
  };
  const titles = { es: 'Nuestro laboratorio', en: 'Our laboratory', 'pt-BR': 'Nosso laboratório' };
  for (const [locale, title] of Object.entries(titles)) await retitle(locale, title);
  await overwriteSamples(page);
  expect((await site.get(`/${slug}`)).status).toBe(404);
  await publish(page);

  const visitor = await (await context.browser()!.newContext()).newPage();
  for (const [locale, title] of Object.entries(titles)) {
    await visitor.goto(`${site.origin}${locale === 'pt-BR' ? '' : `/${locale}`}/${slug}`);
    await expect(visitor.locator('h1')).toHaveText(title);
    await expect(visitor.locator('[data-block]')).toHaveCount(3);
    await expect(visitor.locator('img[src*="teal.png"]')).not.toHaveJSProperty('naturalWidth', 0);
  }
  await visitor.close();

  await retitle('pt-BR', 'Um título pior');
  await publish(page);
  await expect.poll(async () => (await site.get(`/${slug}`)).html).toContain('Um título pior');

  const history = await chooseAction(page, 'Version history');
  await history.getByLabel('Published version').selectOption({ index: 1 });
  await expect(history.locator('tbody td')).toHaveText([
    'Title (pt-BR)',
    'Nosso laboratório',
    'Um título pior',
    '',
  ]);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await history.getByRole('button', { name: 'Restore this version' }).click();
  await expect(preview.locator('h1')).toHaveText('Nosso laboratório');
  await publish(page);
  await expect.poll(async () => (await site.get(`/${slug}`)).html).toContain('Nosso laboratório');
});

test('the review lists changes and faults, and each leads to its field', async ({ site, page }) => {
  const { editor } = site;
  const card = await editor.draft('card', { title: 'Rated', rating: 9 });
  const entry = await editor.page([await editor.cardBlock('simple card grid', [card])]);
  await compose(page, entry);

  const review = await openReview(page);
  await expect(review.getByRole('list', { name: 'What will change' })).toHaveText(
    'Card · RatedNew',
  );
  await expect(review.getByRole('alert')).toContainText(
    'The number must be at least 0 and at most 5.',
  );
  await expect(review.getByRole('button', { name: 'Publish now' })).toBeDisabled();
  await review.getByRole('button', { name: 'Card · Rated › Rating' }).click();
  await expect(focusedField(page)).toHaveValue('9');

  await focusedField(page).fill('4');
  await publish(page);
  await expect.poll(async () => (await site.get(entry.path)).html).toContain('Rated');
});

test('a taken or reserved slug is refused with the reason, also through a fallback @full', async ({
  site,
  page,
}) => {
  const taken = await site.editor.page([], { title: 'The owner' });
  await compose(page, await site.editor.page([]), 'es');
  const slug = page.getByRole('textbox', { name: 'Slug' });

  await slug.fill('studio/a');
  await expect(page.getByText('“studio” is reserved')).toBeVisible();
  await slug.fill(taken.path.slice(1));
  const review = await openReview(page);
  await expect(review.getByRole('alert')).toContainText(
    `/es${taken.path} is already the address of “The owner”`,
  );
  await expect(review.getByRole('button', { name: 'Publish now' })).toBeDisabled();
});

test('a page is scheduled as it is now, says when its draft differs, and is cancelled @full', async ({
  site,
  page,
}) => {
  const { editor } = site;
  const block = await editor.draft('heroBanner', { variant: 'default banner', title: 'Later' });
  const entry = await editor.draft('page', {
    slug: freshSlug('later'),
    title: 'Later',
    blocks: [link(block)],
  });
  const query = { 'environment.sys.id': 'master' };
  const actions = async () => (await editor.management.scheduledActions.getMany({ query })).items;
  const earlier = (await actions()).map(({ sys }) => sys.id);
  const statuses = async () => {
    const items = (await actions()).filter(({ sys }) => !earlier.includes(sys.id));
    return items.map(({ entity, sys }) => `${entity.sys.linkType} ${sys.status}`);
  };
  await compose(page, entry);

  const dialog = await chooseAction(page, 'Schedule…');
  await dialog.getByLabel('Publish on').fill('2001-01-01T09:00');
  await dialog.getByRole('button', { name: 'Schedule', exact: true }).click();
  await expect(dialog.getByRole('alert')).toHaveText('Choose a time in the future.');
  await dialog.getByLabel('Publish on').fill(`${new Date().getFullYear() + 1}-06-01T09:00`);
  await dialog.getByRole('button', { name: 'Schedule', exact: true }).click();
  await expect(
    page.getByRole('button', { name: /^Publishes Jun 1.*9:00\sAM GMT-3$/ }),
  ).toBeVisible();
  expect(await statuses()).toEqual(['Release scheduled']);

  const differs = page.getByRole('button', { name: 'Draft differs from the schedule' });
  await expect(differs).toBeHidden();
  await page.getByRole('textbox', { name: 'Title', exact: true }).fill('Typed later');
  await differs.click();
  await expect(page.getByRole('list', { name: 'It sends these' })).toContainText('Page · Later');
  await expect(page.getByRole('list', { name: 'changed afterwards' })).toHaveText(
    'Page · Typed later',
  );
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.keyboard.press('Escape');

  await chooseAction(page, /^Cancel: Publishes/);
  await expect.poll(statuses).toEqual(['Release canceled']);
});

test('unpublishing with a date and no time takes nothing down @full', async ({ site, page }) => {
  const entry = await site.editor.page([]);
  await compose(page, entry);
  const dialog = await chooseAction(page, /^Unpublish$/);
  await dialog.getByText('At a set time').click();
  await dialog.getByLabel('Unpublish on').pressSequentially('06012099');
  await dialog.getByRole('button', { name: 'Schedule' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('Enter both a date and a time.');
  await dialog.getByLabel('Unpublish on').fill(`${new Date().getFullYear() + 1}-06-01T09:00`);
  await dialog.getByRole('button', { name: 'Schedule' }).click();
  await expect(page.getByRole('button', { name: /^Unpublishes Jun 1/ })).toBeVisible();
  expect((await site.get(entry.path)).status).toBe(200);
});

test('the review marks what is shared, plans again after a change, and sends a product if ticked @full', async ({
  site,
  page,
}) => {
  const { editor } = site;
  const product = await editor.publish('product', { productType: 'Product', productName: 'Tara' });
  const block = await editor.cardBlock('simple card grid', [product]);
  const entry = await editor.page([block]);
  await editor.page([block], { title: 'The neighbour' });
  await editor.unpublish(product);
  const { entry: entries } = editor.management;
  const retitle = async (title: string) => {
    const latest = await entries.get({ entryId: block.sys.id });
    await entries.update(
      { entryId: block.sys.id },
      { ...latest, fields: { ...latest.fields, title: { 'pt-BR': title } } },
    );
  };
  await retitle('Seen');
  await page.goto(`/studio?q=${entry.path.slice(1)}`);
  await expect(page.getByRole('row', { name: entry.path })).toContainText('Changed');
  await compose(page, entry);

  const review = await openReview(page);
  const changes = review.getByRole('list', { name: 'What will change' });
  await expect(changes).toContainText('Also shows on The neighbour');
  await expect(review.getByRole('checkbox', { name: 'Product · Tara' })).not.toBeChecked();
  await retitle('Unseen');
  await review.getByRole('button', { name: 'Publish now' }).click();
  await expect(review.getByRole('alert')).toContainText('Someone changed this meanwhile');
  await expect(changes).toContainText('Unseen');
  expect(await seriousAxeFindings(page)).toEqual([]);

  await review.getByText('Product · Tara').click();
  await expect(changes).toContainText('Product · TaraPublished again');
  await review.getByRole('button', { name: 'Publish now' }).click();
  await expect(review).toBeHidden();
  expect((await entries.get({ entryId: product.sys.id })).sys.publishedVersion).toBeDefined();
});

test('a language is withdrawn, stays out of the next publish, and comes back alone @full', async ({
  site,
  page,
}) => {
  await compose(page, await site.editor.page([]));
  const dialog = await chooseAction(page, 'Languages…');
  await dialog.getByRole('button', { name: 'Withdraw Español' }).click();
  await expect(dialog).toContainText('Its text is kept');
  await dialog.getByRole('button', { name: 'Withdraw Español' }).click();
  const missing = page.getByRole('button', { name: 'Not published in Español' });
  await expect(missing).toBeVisible();

  await page.getByRole('textbox', { name: 'Title', exact: true }).fill('Outro título');
  await publish(page);
  await missing.click();
  await dialog.getByRole('button', { name: 'Publish only Español' }).click();
  await expect(dialog).toContainText('Goes out in Español');
  await dialog.getByRole('button', { name: 'Publish now' }).click();
  await expect(dialog).toBeHidden();
  await expect(missing).toBeHidden();
});

test('unpublishing, archiving and deleting warn of what uses the entry @full', async ({
  site,
  page,
}) => {
  const { editor } = site;
  const block = await editor.textBlock('Short-lived');
  const user = await editor.page([block], { title: 'The page that uses it' });
  await compose(page, block);
  const withdraw = async (name: string) => {
    const dialog = await chooseAction(page, new RegExp(`^${name}$`));
    await expect(dialog).toContainText('The page that uses it');
    await dialog.getByRole('button', { name, exact: true }).click();
    await expect(dialog).toBeHidden();
  };

  await withdraw('Unpublish');
  await expect.poll(async () => (await site.get(user.path)).html).not.toContain('Short-lived');
  await withdraw('Archive');
  await page.getByRole('button', { name: 'Unarchive' }).first().click();
  await expect(page.getByRole('button', { name: 'Publish', exact: true })).toBeVisible();
  await withdraw('Delete');
  await expect(editor.management.entry.get({ entryId: block.sys.id })).rejects.toMatchObject({
    name: 'NotFound',
  });
});

test('a link or a redirect that could never work is refused with the cause @full', async ({
  site,
  page,
  consoleErrors,
}) => {
  const { editor } = site;
  const target = await editor.page([]);
  const unborn = freshSlug('unborn');
  await editor.draft('page', { slug: unborn });
  const fields = { title: 'Lost', buttonLabel: 'Go', buttonLink: '/nowhere' };
  await page.goto(`/studio/entries/${(await editor.draft('card', fields)).sys.id}`);
  const review = await openReview(page);
  await expect(review.getByRole('alert')).toContainText('No page has the address /nowhere.');
  await expect(review.getByRole('button', { name: 'Publish now' })).toBeDisabled();
  expect(consoleErrors.splice(0)).toEqual([expect.stringMatching(/404.*nowhere/)]);
  await review.getByRole('button', { name: /^Card · Lost › / }).click();
  await focusedField(page).fill(`/${unborn}`);
  await expect(await openReview(page)).toContainText(`lead nowhere until they are: /${unborn}`);
  expect(consoleErrors.splice(0)).toEqual([expect.stringMatching(/404.*unborn/)]);
  await page.keyboard.press('Escape');
  await page.getByRole('textbox', { name: 'Button link', exact: true }).fill(target.path);
  await publish(page);

  const [one, two] = ['/one', '/two'].map(freshSlug);
  await editor.publish('redirect', { from: one, toUrl: two });
  const back = await editor.draft('redirect', { from: two, toUrl: one });
  await page.goto(`/studio/entries/${back.sys.id}`);
  await expect((await openReview(page)).getByRole('alert')).toContainText('in a circle');
});
