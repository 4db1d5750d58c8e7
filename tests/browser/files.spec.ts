import sharp from 'sharp';
import { newAccount, signIn } from '../support/accounts';
import { link, pathOf } from '../support/editor';
import { expect, test } from '../support/own-site';

const pdf = (words: string) => Buffer.from(`%PDF-1.4\n${words}\n%%EOF`);
const notFound = { status: 404, html: expect.stringMatching(/<h1[^>]*>Página não encontrada/) };

test('a file is served only while it is published', async ({ site }) => {
  const { editor, get } = site;
  const { asset } = editor.management;
  const draft = await editor.upload('prices.pdf', 'application/pdf', pdf('Prices'));
  const [path, address] = [pathOf(draft), { assetId: draft.sys.id }];
  expect(await get(path)).toMatchObject(notFound);

  await editor.publishAsset(draft);
  const served = await get(path);
  expect(served).toMatchObject({ status: 200, html: expect.stringContaining('Prices') });
  expect(served.headers.get('cache-control')).toBe('public, max-age=0, s-maxage=60');

  await asset.unpublish(address);
  await expect.poll(() => get(path)).toMatchObject(notFound);
  await asset.archive(address);
  expect(await get(path)).toMatchObject(notFound);
  await asset.delete(address);
  expect(await get(path)).toMatchObject(notFound);
});

test("a replaced file's old address leads to the new one, once that is published", async ({
  site,
}) => {
  const { editor, get } = site;
  const first = await editor.upload('sheet.pdf', 'application/pdf', pdf('First'));
  await editor.publishAsset(first);
  const second = await editor.replaceFile(first, 'sheet 2.pdf', 'application/pdf', pdf('Second'));
  expect((await get(pathOf(first))).html).toContain('First');
  expect(await get(pathOf(second))).toMatchObject(notFound);

  await editor.publishAsset(second);
  await expect
    .poll(() => get(pathOf(first)))
    .toMatchObject({ status: 308, location: pathOf(second) });
  expect((await get(pathOf(second))).html).toContain('Second');
  const guessed = pathOf(first).replace(/[^/]+(\/[^/]+)$/, 'guess$1');
  expect(await get(guessed)).toMatchObject(notFound);
});

test('a preview shows a draft picture with no cookie, and its address stays closed', async ({
  site,
  page,
  request,
}) => {
  const { editor } = site;
  const create = { width: 800, height: 500, channels: 3, background: 'teal' } as const;
  const bytes = await sharp({ create }).png().toBuffer();
  const image = await editor.upload('teal.png', 'image/png', bytes);
  const slide = await editor.draft('bannerSlide', { title: 'Hero', image: link(image) });
  const hero = await editor.draft('heroBanner', { variant: 'Big banner', slides: [link(slide)] });
  const entry = await editor.page([hero]);
  await signIn(request, await newAccount(site.backend));
  const forEditor = await request.get(pathOf(image));
  expect(forEditor.status()).toBe(200);
  expect(forEditor.headers()['cache-control']).toBe('private, no-cache');

  const params = { entryId: entry.sys.id, locale: 'pt-BR', use: 'frame' };
  await page.goto((await (await request.get('/api/studio/preview-link', { params })).json()).url);
  const picture = page.locator('[data-block="hero-big"] img');
  await expect(picture).toHaveAttribute('src', /teal\.png/);
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0);

  const referer = `${site.origin}/preview/${entry.sys.id}?token=made-up`;
  for (const headers of [{}, { referer }] as Record<string, string>[])
    expect((await site.get(pathOf(image), { headers })).status).toBe(404);
});
