import sharp from 'sharp';
import { seriousAxeFindings } from '../support/browser';
import { expect, test } from '../support/composer-page';
import { publish } from '../support/composing';
import { freshSlug, link, pathOf } from '../support/editor';

const plain = (background: string, width = 1200) =>
  sharp({ create: { width, height: 1200, channels: 3, background } })
    .png()
    .toBuffer();

const saved = (page) => expect(page.locator('[data-save-state=saved]')).toBeVisible();

test('the page and its social card are cropped around the focal point', async ({ site, page }) => {
  const { editor } = site;
  const band = await sharp(await plain('#00f'))
    .resize(1200, 100)
    .toBuffer();
  const bytes = await sharp(await plain('#f00'))
    .composite([{ input: band, left: 0, top: 1100 }])
    .toBuffer();
  const picture = await editor.publishAsset(
    await editor.upload('sea.png', 'image/png', bytes, 'Sea'),
  );
  const card = await editor.publish('card', { title: 'Sea', images: [link(picture)] });
  const { path } = await editor.page([await editor.cardBlock('simple card grid', [card])]);

  await page.goto(`/studio/assets/${picture.sys.id}`);
  const picker = page.getByRole('button', { name: /^Focal point/ });
  const { width, height } = await picker.boundingBox();
  await picker.click({ position: { x: width * 0.25, y: height * 0.9 } });
  await picker.press('ArrowDown');
  await picker.press('ArrowDown');
  await expect(picker).toHaveAccessibleName(/25% from the left, 100% from the top/);
  const banner = page.getByRole('figure', { name: 'Banner' }).locator('img');
  await expect(banner).toHaveCSS('object-position', '25% 100%');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await publish(page);

  await expect.poll(async () => (await site.get(path)).html).toContain('f=25x100');
  await page.goto(new URL(path, page.url()).href);
  await expect(page.getByAltText('Sea')).toHaveCSS('object-position', '25% 100%');
  const social = await page.locator('meta[property="og:image"]').getAttribute('content');
  const reply = await page.request.get(social);
  const length = String((await reply.body()).length);
  expect(reply.headers()).toMatchObject({ 'content-length': length, etag: expect.any(String) });
  const crop = sharp(await reply.body());
  const [red, , blue] = await crop
    .extract({ left: 600, top: 620, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect([red < 30, blue > 220]).toEqual([true, true]);
});

test('a replaced file keeps its links, and comes back by undo or from its history @full', async ({
  site,
  page,
}) => {
  const { editor } = site;
  const first = await editor.upload('first.png', 'image/png', await plain('teal', 30), 'Teal');
  await editor.publishAsset(first);
  await page.goto(`/studio/assets/${first.sys.id}`);
  const second = { name: 'second.png', mimeType: 'image/png', buffer: await plain('navy', 40) };
  const shown = (name: string) => expect(page.getByRole('link', { name }).first()).toBeVisible();
  await page.locator('input[type=file]').setInputFiles(second);
  await shown('second.png');
  await page.getByRole('button', { name: 'Undo' }).click();
  await shown('first.png');
  await page.getByRole('button', { name: 'Redo' }).click();
  await page.getByRole('textbox', { name: 'Alt text' }).fill('Navy');
  await publish(page);
  await expect.poll(async () => (await site.get(pathOf(first))).location).toMatch(/second\.png$/);

  await page.reload();
  await page.getByText('Earlier files (1)').click();
  const thumbnail = page.locator('details img');
  await expect
    .poll(() => thumbnail.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.getByRole('button', { name: 'Restore first.png' }).click();
  await expect(page.getByRole('textbox', { name: 'Alt text' })).toHaveValue('Teal');
  await publish(page);
  await expect.poll(async () => (await site.get(pathOf(first))).status).toBe(200);
});

test('upkeep finds missing alt texts, duplicates and unused files @full', async ({
  site: { editor },
  page,
}) => {
  const [one, twin, other, typed, dropped] = ['one', 'twin', 'other', 'typed', 'dropped'].map(
    (word) => `${freshSlug(word)}.svg`,
  );
  const drawing = (colour: string) =>
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="${colour}"/></svg>`,
    );
  const upload = (name: string, colour: string, alt?: string) =>
    editor.upload(name, 'image/svg+xml', drawing(colour), alt);
  const kept = await upload(one, '#111');
  const copy = await upload(twin, '#111', 'Um quadrado');
  copy.fields.description.en = 'A square';
  copy.fields.file['pt-BR'].details.image.focus = { x: 92, y: 20 };
  await editor.management.asset.update({ assetId: copy.sys.id }, copy);
  await upload(other, '#222', 'As long as those two');
  const card = await editor.draft('card', { images: [link(copy)] });
  await editor.draft('card', { buttonLink: pathOf(await upload(typed, '#333', 'Typed')) });
  const live = await editor.publish('card', {
    images: [link(await editor.publishAsset(await upload(dropped, '#444', 'Live')))],
  });
  await editor.management.entry.update({ entryId: live.sys.id }, { ...live, fields: {} });
  const listed = (name: string) => page.getByRole('link', { name });
  const shownBy = async () =>
    (await editor.management.entry.get({ entryId: card.sys.id })).fields.images['pt-BR'][0].sys.id;

  await page.goto('/studio/upkeep/media');
  await page.getByRole('textbox', { name: `Alt text of ${one}` }).pressSequentially('Dark');
  await expect(listed(twin)).toHaveCount(0);
  await saved(page);
  expect((await editor.management.asset.get({ assetId: kept.sys.id })).fields.description).toEqual({
    'pt-BR': 'Dark',
  });
  expect(await seriousAxeFindings(page)).toEqual([]);

  await page.getByRole('link', { name: 'Unused' }).click();
  for (const name of [one, other]) await expect(listed(name)).toBeVisible();
  for (const name of [twin, typed, dropped]) await expect(listed(name)).toHaveCount(0);
  expect(await seriousAxeFindings(page)).toEqual([]);

  const spare = page.getByRole('checkbox', { name: other });
  await spare.check();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Delete/ })
    .click();
  await expect(spare).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(spare).toBeVisible();
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveCount(0);

  await page.getByRole('link', { name: 'Duplicates' }).click();
  await expect(listed(twin)).toBeVisible();
  await expect(listed(other)).toHaveCount(0);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.getByRole('button', { name: `Keep this one: ${one}` }).click();
  await expect.poll(shownBy).toBe(kept.sys.id);
  const altText = async () =>
    (await editor.management.asset.get({ assetId: kept.sys.id })).fields.description;
  await expect.poll(altText).toEqual({ 'pt-BR': 'Dark', en: 'A square' });
  const { file } = (await editor.management.asset.get({ assetId: kept.sys.id })).fields;
  expect(file['pt-BR'].details.image.focus).toEqual({ x: 92, y: 20 });

  // The undo is the merge's own, whatever was typed since.
  const late = `${freshSlug('late')}.svg`;
  await upload(late, '#555');
  await page.getByRole('link', { name: 'No alt text' }).click();
  const lateAlt = page.getByRole('textbox', { name: `Alt text of ${late}` });
  await lateAlt.fill('Later');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(shownBy).toBe(copy.sys.id);
  await expect(lateAlt).toHaveValue('Later');
});
