import sharp from 'sharp';
import { freshSlug, link } from '../support/editor';
import { expect, test } from '../support/own-site';

test('a published card changes every cached page that uses it, and no other', async ({ site }) => {
  const { editor, get } = site;
  const card = await editor.publish('card', { title: 'Old title' });
  const slug = {
    'pt-BR': freshSlug('contato'),
    es: freshSlug('contacto'),
    en: freshSlug('contact'),
  };
  await editor.page([await editor.cardBlock('simple card grid', [card])], { slug });
  const second = await editor.page([await editor.cardBlock('FAQ with search', [card])]);
  const unrelated = await editor.page([await editor.textBlock('Unrelated')]);
  const users = [`/${slug['pt-BR']}`, `/es/${slug.es}`, `/en/${slug.en}`, second.path];
  await site.settled();
  for (const path of [...users, unrelated.path]) {
    await expect.poll(async () => (await get(path)).cache).toBe('HIT');
  }

  await editor.change(card, { title: 'New title' });
  await site.settled();
  for (const path of users) expect((await get(path)).html).toContain('New title');
  expect((await get(unrelated.path)).cache).toBe('HIT');
});

test('a page that links to another is refreshed by its new slug only', async ({ site }) => {
  const { editor, get } = site;
  const target = await editor.page([]);
  const card = await editor.publish('card', {
    title: 'Go',
    buttonLabel: 'Go',
    internalLink: link(target),
  });
  const linking = await editor.page([await editor.cardBlock('simple card grid', [card])]);
  await site.settled();
  await expect.poll(async () => (await get(linking.path)).cache).toBe('HIT');

  await editor.change(target, { title: 'Retitled' });
  await site.settled();
  expect((await get(linking.path)).cache).toBe('HIT');

  const slug = freshSlug('moved');
  await editor.change(target, { slug });
  await expect.poll(async () => (await get(linking.path)).html).toContain(`href="/${slug}"`);
});

test('drafts leave no gap, are logged, and appear once published', async ({ site, page }) => {
  const { editor } = site;
  const create = { width: 800, height: 500, channels: 3, background: 'teal' } as const;
  const image = await editor.upload(
    'teal.png',
    'image/png',
    await sharp({ create }).png().toBuffer(),
  );
  const slide = await editor.publish('bannerSlide', { title: 'Hero', image: link(image) });
  const hero = await editor.publish('heroBanner', { variant: 'Big banner', slides: [link(slide)] });
  const cards = [link(await editor.publish('card', { title: 'Why?', description: 'Because.' }))];
  const faq = await editor.draft('cardContainer', { variant: 'FAQ with search', cards });
  const { path } = await editor.page([hero, faq, await editor.textBlock('Closing words')]);

  expect((await page.goto(path))?.status()).toBe(200);
  await expect(page.locator('[data-block]')).toHaveText([/Hero/, /Closing words/]);
  const picture = page.locator('[data-block="hero-big"] img');
  await expect(picture).toHaveAttribute('src', /^\/assets\/fallback/);
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
  expect(site.server.output).toContain(faq.sys.id);
  expect(site.server.output).toContain(image.sys.id);

  await editor.publishAsset(image);
  await expect.poll(async () => (await site.get(path)).html).toContain('teal.png?w=800');
  await editor.change(faq);
  await expect.poll(async () => (await site.get(path)).html).toContain('data-block="faq"');
  await page.reload();
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
});

test('a publish during a render is not lost', async ({ site }) => {
  const { editor, get, relay } = site;
  const card = await editor.publish('card', { title: 'Before the race' });
  const { path } = await editor.page([await editor.cardBlock('simple card grid', [card])]);
  await site.settled();

  relay.beforeReply = async (operation) => {
    if (operation !== 'CardBatch') return;
    relay.reset();
    await editor.change(card, { title: 'After the race' });
    await site.settled();
  };
  expect((await get(path)).html).toContain('Before the race');
  await expect.poll(async () => (await get(path)).html).toContain('After the race');
});

test('with the CMS down, seen pages are served, others get a 500, and all heal', async ({
  site,
}) => {
  const { editor, get, relay } = site;
  const cached = await editor.page([await editor.textBlock('Cached words')]);
  const edited = await editor.page([await editor.textBlock('Edited words')], { title: 'First' });
  const unseen = await editor.page([await editor.textBlock('Unseen words')]);
  await site.settled();
  await Promise.all([get(cached.path), get(edited.path)]);

  relay.fails = (operation) => operation !== '';
  await editor.change(edited, { title: 'Second' });
  await expect.poll(async () => (await get(edited.path)).cache).not.toBe('HIT');
  relay.fails = () => true;
  expect(await get(cached.path)).toMatchObject({
    status: 200,
    html: expect.stringContaining('Cached words'),
  });
  expect(await get(edited.path)).toMatchObject({
    status: 200,
    html: expect.stringMatching(/<title>Second.*Edited words/s),
  });
  const failed = await get(`/es${unseen.path}`);
  expect(failed).toMatchObject({
    status: 500,
    html: expect.stringMatching(/<h1[^>]*>Algo salió mal/),
  });
  expect(failed.headers.get('cache-control')).toBe('no-store');

  relay.reset();
  expect((await get(`/es${unseen.path}`)).html).toContain('Unseen words');
  await expect.poll(async () => (await get(edited.path)).cache).toBe('HIT');
});

test('what was withdrawn stays away while the CMS hangs, and nobody waits long', async ({
  site,
}) => {
  const { editor, get, relay } = site;
  const [withdrawn, dropped, kept] = await Promise.all(
    ['Withdrawn', 'Dropped', 'Kept'].map((word) => editor.textBlock(`${word} words`)),
  );
  const shrinking = await editor.page([withdrawn!, dropped!, kept!]);
  const gone = await editor.page([kept!]);
  await site.settled();
  expect((await get(shrinking.path)).html).toContain('Withdrawn words');
  expect((await get(gone.path)).status).toBe(200);

  const release = relay.hang();
  await editor.unpublish(withdrawn!);
  await editor.change(shrinking, { blocks: [withdrawn!, kept!].map(link) });
  await editor.unpublish(gone);
  // The relay holds every reply until the end, so each of these gave up waiting for it.
  const patience = { timeout: 25_000 };
  await expect.poll(async () => (await get(gone.path)).status, patience).toBe(404);
  const { status, html } = await get(shrinking.path);
  expect(status).toBe(200);
  expect(html).toContain('Kept words');
  expect(html).not.toMatch(/Withdrawn words|Dropped words/);
  expect((await get('/sitemap.xml')).html).not.toContain(gone.path);
  release();
});

test('a block that fails to load says so, alone, and Retry brings it back', async ({
  site,
  page,
}) => {
  const { editor, relay } = site;
  const grid = await editor.cardBlock('simple card grid', [
    await editor.publish('card', { title: 'A card' }),
  ]);
  const { path } = await editor.page([grid, await editor.textBlock('Still here')]);

  relay.fails = (operation) => operation === 'CardBatch';
  await page.goto(`/en${path}`);
  await expect(page.locator('[data-block]')).toHaveText([/could not be loaded/, /Still here/]);

  relay.reset();
  await expect.poll(async () => (await site.get(`/en${path}`)).html).toContain('A card');
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.locator('[data-block]')).toHaveText([/A card/, /Still here/]);
});

test('requests grow with the types on a page, not with its blocks @full', async ({ site }) => {
  const { editor, get, relay } = site;
  const requestsFor = async (count: number) => {
    const blocks = [];
    for (let index = 0; index < count; index++) {
      const card = await editor.publish('card', { title: `Card ${index}` });
      blocks.push(
        await (index % 2
          ? editor.textBlock(`Text ${index}`)
          : editor.cardBlock('simple card grid', [card])),
      );
    }
    const { path } = await editor.page(blocks);
    await site.settled();
    relay.reset();
    expect((await get(path)).html.match(/<section data-block=/g)).toHaveLength(count);
    return relay.operations.filter((name) => !/Route|Recent|Delivered/.test(name)).sort();
  };
  const few = await requestsFor(5);
  expect(few.filter((name) => name.endsWith('Batch'))).toEqual(
    ['Card', 'CardContainer', 'Page', 'RichTextContainer', 'TextBlock'].map(
      (type) => `${type}Batch`,
    ),
  );
  expect(await requestsFor(30)).toEqual(few);
});

test('the webhook refuses what is unsigned or too large', async ({ request }) => {
  const send = (data: string) => request.post('/api/revalidate', { data });
  expect((await send('{"sys":{"id":"a"}}')).status()).toBe(401);
  expect((await send('x'.repeat(2 * 1024 * 1024 + 1))).status()).toBe(413);
});

test('the health check answers while the CMS hangs', async ({ site }) => {
  const release = site.relay.hang();
  await expect
    .poll(() => site.get('/api/health'))
    .toMatchObject({ status: 200, html: '{"ready":true,"cms":"down"}' });
  release();
  await expect.poll(async () => (await site.get('/api/health')).html).toContain('"up"');
});
