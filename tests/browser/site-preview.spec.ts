import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { sitePreviewPath } from '../../src/monomer/shared/preview-links';
import { hydrated, seriousAxeFindings } from '../support/browser';
import { focusedField, previewOf } from '../support/composing';
import { freshSlug, link, pathOf } from '../support/editor';
import { makeRelease, setLanguage } from '../support/site-publishing';
import { expect, test } from '../support/studio';

const bar = (page: Page) => page.getByRole('complementary', { name: /Pré-visualização|Preview/ });

async function share(page: Page, query: Record<string, string>) {
  const params = { entryId: '~site', use: 'share', ...query };
  const reply = await page.request.get('/api/studio/preview-link', { params });
  const made: { id: string; url: string } = await reply.json();
  return made;
}

test('a shared link browses a release with no cookie, and visitors see none of it', async ({
  site,
  page,
  browser,
}) => {
  const { editor, get } = site;
  await site.startIndexing();
  const create = { width: 800, height: 500, channels: 3, background: 'teal' } as const;
  const image = await editor.upload('t.png', 'image/png', await sharp({ create }).png().toBuffer());
  const slide = await editor.draft('bannerSlide', { title: 'Launch day', image: link(image) });
  const hero = await editor.draft('heroBanner', { variant: 'Big banner', slides: [link(slide)] });
  const slug = { 'pt-BR': freshSlug('estreia'), en: freshSlug('launch') };
  const launch = await editor.draft('page', { title: 'Launch', slug, blocks: [link(hero)] });
  const item = await editor.draft('navigationItem', { name: 'The launch', page: link(launch) });
  const menu = await editor.publish('navigation', { key: 'top', items: [] });
  const product = (productName: string) => ({ productType: 'Product', productName });
  const added = await editor.draft('product', product('Novelium'));
  const retired = await editor.publish('product', product('Oldium'));
  await editor.draft('product', product('Draftium'));
  const listing = await editor.page([
    await editor.publish('baseComponent', { variant: 'filter area' }),
  ]);
  const closed = await editor.publish('loggedAreaPage', {
    title: 'Members',
    slug: freshSlug('members'),
    blocks: [link(await editor.textBlock('For customers'))],
  });
  await expect.poll(async () => (await get(listing.path)).html).toContain('Oldium');
  const drafts = [image, slide, hero, launch, item, added];
  const release = await makeRelease(editor.management, 'Spring launch', drafts);
  await release.edit(menu, { items: [link(item)] });
  await release.withdraw(retired);
  const shared = await share(page, { release: release.id, start: listing.sys.id });

  const guest = await (await browser.newContext({ baseURL: site.origin })).newPage();
  const errors: string[] = [];
  guest.on('pageerror', ({ message }) => errors.push(message));
  const headers = (await guest.goto(shared.url))!.headers();
  expect(headers['cache-control']).toContain('no-store');
  expect(headers['x-robots-tag']).toContain('noindex');
  await expect(bar(guest)).toContainText('Spring launch');
  await expect(guest.locator('main')).toContainText('Novelium');
  await expect(guest.locator('main')).not.toContainText(/Oldium|Draftium/);
  const search = '/api/search/products?term=novelium';
  const asIsland = () => guest.evaluate(async (url) => (await fetch(url)).text(), search);
  expect(await asIsland()).toContain('Novelium');

  await hydrated(guest);
  await guest.getByRole('link', { name: 'The launch' }).first().click();
  await expect(guest.locator('h1')).toHaveText('Launch day');
  const picture = guest.locator(`img[src^="${pathOf(image)}"]`).first();
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
  await guest.locator(`a[href^="/en/${slug.en}"]`).first().click();
  await expect(guest.locator('html')).toHaveAttribute('lang', 'en');
  await expect(guest.locator('h1')).toHaveText('Launch day');
  expect(await seriousAxeFindings(guest)).toEqual([]);
  await guest.evaluate((path) => location.assign(path), `/en/user/${closed.fields.slug['pt-BR']}`);
  await expect(guest.locator('h1')).toHaveText('This page is not part of the preview');
  expect(await guest.content()).not.toContain('For customers');
  expect([await guest.context().cookies(), errors]).toEqual([[], []]);

  for (const path of [listing.path, search, '/sitemap.xml'])
    expect((await get(path)).html).not.toMatch(/Novelium|The launch|estreia/);
  for (const path of [`/${slug['pt-BR']}`, pathOf(image), sitePreviewPath({ release: release.id })])
    expect((await get(path)).status).toBe(404);
  const referer = site.origin + sitePreviewPath({ release: release.id });
  expect((await get(search, { headers: { referer } })).html).not.toContain('Novelium');
  const token = new URL(shared.url, site.origin).searchParams.get('_token');
  expect((await get(`/preview/${launch.sys.id}?token=${token}`)).status).toBe(404);

  await page.request.delete('/api/studio/preview-link', { params: { id: shared.id } });
  expect(await asIsland()).not.toContain('Novelium');
  expect((await get(shared.url)).status).toBe(404);
  await guest.context().close();
});

test('a date shows what is scheduled by then, and a link outlives its release @full', async ({
  site: { editor, get },
  page,
}) => {
  const card = await editor.publish('card', { title: 'Today' });
  const { sys, path } = await editor.page([await editor.cardBlock('simple card grid', [card])]);
  const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();
  const later = await makeRelease(editor.management, 'Later');
  await later.edit(card, { title: 'Next week' });
  await later.schedule(inDays(7));
  for (const [at, title] of [
    [undefined, 'Today'],
    [inDays(6), 'Today'],
    [inDays(8), 'Next week'],
  ] as const) {
    await page.goto(sitePreviewPath({ at, entryId: sys.id }));
    await expect(page.locator('main')).toContainText(title);
  }
  await bar(page).getByRole('link').click();
  await expect(page).toHaveURL(path);

  const hidden = await editor.page([]);
  await setLanguage(editor.management, hidden, 'remove', 'en');
  for (const at of [undefined, inDays(1)]) {
    await page.goto(sitePreviewPath({ at, entryId: hidden.sys.id, locale: 'en', bare: true }));
    await expect(page.locator('h1')).toHaveText('No page here');
    await expect(bar(page)).toHaveCount(0);
  }

  const other = await makeRelease(editor.management, 'Other');
  await other.edit(hidden, { title: 'Other' });
  await other.schedule(inDays(9));
  const [toLater, toOther] = await Promise.all(
    [later, other].map(({ id }) => share(page, { release: id, locale: 'en', start: sys.id })),
  );
  expect((await get(`${toOther!.url}&_release=${later.id}`)).html).not.toContain('Next week');
  await later.remove();
  await other.publish();
  expect((await get(toLater!.url)).html).toContain('This release no longer exists');
  expect((await get(toOther!.url)).html).toContain('This release has been published');
});

test('the composer’s frame shows a release, with the loaders of drafts that it links to', async ({
  site: { editor },
  page,
}) => {
  await editor.publish('job', { title: 'Química' });
  const job = await editor.draft('job', { title: 'Só no lançamento' });
  const jobs = await editor.draft('baseComponent', { variant: 'Jobs section', title: 'Vagas' });
  const entry = await editor.page([]);
  const unlisted = await editor.draft('page', { title: 'New', blocks: [link(jobs)] });
  const release = await makeRelease(editor.management, 'Hiring', [job]);
  await release.edit(entry, { blocks: [link(jobs)] });
  for (const { sys } of [entry, unlisted]) {
    const params = { entryId: sys.id, use: 'frame', release: release.id };
    const { url } = await (await page.request.get('/api/studio/preview-link', { params })).json();
    const html = await (await page.request.get(url)).text();
    for (const text of ['Vagas', 'Química', 'Só no lançamento']) expect(html).toContain(text);
  }
});

test('inside a release, typing reaches the frame, and Share gives the release’s state @full', async ({
  site: { editor, get },
  page,
}) => {
  const card = await editor.publish('card', { title: 'Live' });
  const entry = await editor.page([await editor.cardBlock('simple card grid', [card])]);
  const release = await makeRelease(editor.management, 'Typing');
  await release.edit(card, { title: 'Planned' });
  await page.goto(`/studio/entries/${entry.sys.id}?locale=pt-BR&release=${release.id}`);
  const preview = await previewOf(page);
  await preview.getByText('Planned').click();
  await focusedField(page).fill('Planned, and typed');
  await expect(preview.getByText('Planned, and typed')).toBeVisible();

  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const address = await page.getByRole('textbox', { name: 'Preview link' }).inputValue();
  const { pathname, search } = new URL(address);
  await expect
    .poll(async () => (await get(pathname + search)).html)
    .toContain('Planned, and typed');
  expect((await get(entry.path)).html).not.toContain('Planned');

  await page.goto(`/studio/releases/${release.id}`);
  await page.getByRole('button', { name: 'Share preview' }).click();
  const links = page.getByRole('dialog').getByRole('listitem');
  await expect(links).toHaveCount(2);
  await links.last().getByRole('button', { name: 'Revoke' }).click();
  await expect(links).toHaveCount(1);
  expect((await get(pathname + search)).status).toBe(404);
});
