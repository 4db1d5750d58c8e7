import { freshSlug, link, pathOf } from '../support/editor';
import { expect, test } from '../support/own-site';

test('each language has its own slug in hreflang, the sitemap and the switch', async ({
  site,
  page,
}) => {
  const slug = { 'pt-BR': freshSlug('saúde'), es: freshSlug('salud'), en: freshSlug('health') };
  const seo = {
    seoTitle: { en: 'Health & <safety>' },
    seoDescription: { 'pt-BR': 'Só em português' },
  };
  const blocks = [await site.editor.textBlock('First'), await site.editor.textBlock('Second')];
  await site.editor.page(blocks, { slug, ...seo });
  const paths = {
    'pt-BR': encodeURI(`/${slug['pt-BR']}`),
    es: `/es/${slug.es}`,
    en: `/en/${slug.en}`,
  };

  await page.goto(paths.en);
  const head = (selector: string) => page.locator(`head ${selector}`);
  await expect(page).toHaveTitle('Health & <safety>');
  await expect(page.locator('[data-block]')).toHaveText(['First', 'Second']);
  await expect(head('[name="description"]')).toHaveAttribute('content', 'Só em português');
  await expect(head('[property="og:title"]')).toHaveAttribute('content', 'Health & <safety>');
  await expect(head('[rel="canonical"]')).toHaveAttribute('href', site.origin + paths.en);

  const sitemap = (await site.get('/sitemap.xml')).html;
  for (const [code, path] of Object.entries(paths)) {
    await expect(head(`[hreflang="${code}"]`)).toHaveAttribute('href', site.origin + path);
    await expect(page.locator(`header a[hreflang="${code}"]`).first()).toHaveAttribute(
      'href',
      path,
    );
    expect(sitemap).toContain(`<loc>${site.origin + path}</loc>`);
    expect(await site.get(path)).toMatchObject({
      status: 200,
      html: expect.stringContaining(`<html lang="${code}"`),
    });
  }
});

test('an unknown path is a true 404 in its language, until a page has it', async ({ site }) => {
  const slug = freshSlug('soon');
  const missing = (title: string) => ({
    status: 404,
    html: expect.stringMatching(`<h1[^>]*>${title}`),
  });
  expect(await site.get(`/${slug}`)).toMatchObject(missing('Página não encontrada'));
  expect(await site.get(`/en/${slug}`)).toMatchObject(missing('Page not found'));
  expect(await site.get(`/en/${slug}/other`)).toMatchObject({ status: 404, cache: 'HIT' });

  const entry = await site.editor.page([], { slug });
  expect((await site.get(`/en/${slug}`)).status).toBe(200);
  await site.editor.unpublish(entry);
  await expect.poll(() => site.get(`/en/${slug}`)).toMatchObject(missing('Page not found'));
  await site.editor.change(entry);
  await expect.poll(async () => (await site.get(`/en/${slug}`)).status).toBe(200);
});

test('a renamed slug leaves a permanent redirect, with no chain and no loop', async ({ site }) => {
  const [first, second, third] = ['first', 'second', 'third'].map(freshSlug);
  const entry = await site.editor.page([], { slug: first });
  const redirect = (location: string) => ({ status: 308, location });
  await site.get(`/${first}`);

  await site.editor.change(entry, { slug: second });
  await expect.poll(() => site.get(`/${first}`)).toMatchObject(redirect(`/${second}`));
  await site.editor.change(entry, { slug: { 'pt-BR': second, en: third } });
  await expect.poll(() => site.get(`/en/${second}`)).toMatchObject(redirect(`/en/${third}`));
  await expect.poll(() => site.get(`/en/${first}`)).toMatchObject(redirect(`/en/${third}`));

  await site.editor.change(entry, { slug: first });
  await expect.poll(() => site.get(`/${first}`)).toMatchObject({ status: 200 });
  await expect.poll(() => site.get(`/${second}`)).toMatchObject(redirect(`/${first}`));
});

test("an editor's redirect may lead to any address, but to no script", async ({ site }) => {
  const [away, script] = ['away', 'script'].map(freshSlug);
  await site.editor.publish('redirect', { from: `/${away}`, toUrl: 'https://shop.example/a?b=1' });
  await site.editor.publish('redirect', { from: `/${script}`, toUrl: 'javascript:alert(1)' });
  expect(await site.get(`/${away}`)).toMatchObject({
    status: 308,
    location: 'https://shop.example/a?b=1',
  });
  expect((await site.get(`/${script}`)).status).toBe(404);
});

test('pages and blocks show only in their visible locales', async ({ site, page }) => {
  const { editor, get } = site;
  const blocks = [await editor.textBlock('Only here', { visibleLocales: ['pt-BR'] })];
  const { path } = await editor.page(blocks, { visibleLocales: ['pt-BR', 'es'] });
  expect((await get(path)).html).toContain('Only here');
  expect(await get(`/es${path}`)).toMatchObject({
    status: 200,
    html: expect.not.stringContaining('Only here'),
  });
  expect((await get(`/en${path}`)).status).toBe(404);
  expect((await get('/sitemap.xml')).html).not.toContain(`/en${path}`);

  await page.goto(path);
  await expect(page.locator('header a[hreflang="en"]').first()).toHaveAttribute('href', '/en');
});

test('a menu item shows only in its visible locales', async ({ site }) => {
  const { editor, get } = site;
  const item = { name: 'Vagas abertas', url: 'https://jobs.example/', visibleLocales: ['pt-BR'] };
  const items = [link(await editor.publish('navigationItem', item))];
  const { path } = await editor.page([]);
  await get(path);
  const menu = await editor.publish('navigation', { key: 'top', items });
  await expect.poll(async () => (await get(path)).html).toContain('Vagas abertas');
  expect((await get(`/en${path}`)).html).not.toContain('Vagas abertas');
  await editor.unpublish(menu);
  await expect.poll(async () => (await get(path)).html).not.toContain('Vagas abertas');
});

test('content newer than the code costs only its own block', async ({ site, page }) => {
  const { editor } = site;
  const { contentType } = editor.management;
  const address = { contentTypeId: 'countdown' };
  const fields = [
    { id: 'title', name: 'Title', type: 'Symbol', localized: false, required: false },
  ];
  await contentType.publish(
    address,
    await contentType.createWithId(address, { name: 'Countdown', fields }),
  );
  await editor.changeType('page', ({ blocks }) =>
    blocks!.items!.validations![0]!.linkContentType!.push('countdown'),
  );
  for (const type of ['heroBanner', 'cardSlider']) {
    await editor.changeType(type, ({ variant }) => variant!.validations![0]!.in!.push('Hologram'));
  }

  const countdown = await editor.publish('countdown', { title: 'Secret launch' });
  const { path } = await editor.page([
    await editor.publish('heroBanner', { variant: 'Hologram', title: 'Default banner' }),
    countdown,
    await editor.publish('cardSlider', { variant: 'Hologram' }),
    await editor.textBlock('Last'),
  ]);
  await page.goto(path);
  const blocks = page.locator('[data-block]');
  expect(await blocks.evaluateAll((all) => all.map((block) => block.dataset.block))).toEqual([
    'hero-default',
    'unknown',
    'unknown',
    'text-plain',
  ]);
  await expect(blocks).toHaveText(['Default banner', '', '', 'Last']);
  expect(site.server.output).toMatch(
    new RegExp(`${countdown.sys.id}.*Countdown.*No block renders`),
  );
});

test('scripts and handlers in CMS content never run', async ({ site, page }) => {
  const { editor } = site;
  const description =
    '<p onmouseover="window.ran=1">Safe <script>window.ran=1</script><img src=x onerror="window.ran=1">' +
    '<a href="javascript:window.ran=1">words</a></p>';
  const fields = {
    title: '<b>Text</b>',
    description,
    buttonLabel: 'Run',
    buttonLink: 'java\nscript:window.ran=1',
  };
  const slides = [link(await editor.publish('bannerSlide', fields))];
  const { path } = await editor.page([
    await editor.publish('heroBanner', { variant: 'Big banner', slides }),
  ]);

  await page.goto(path);
  await page.getByText('Safe words').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Text</b>');
  await expect(page.locator('[data-block] a')).toHaveCount(0);
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
});

test('a link with no label is still shown, and an address with no scheme leaves the site', async ({
  site,
  page,
}) => {
  const fields = { title: 'Standards', buttonLink: 'example.org/normas' };
  const slides = [link(await site.editor.publish('bannerSlide', fields))];
  const hero = await site.editor.publish('heroBanner', { variant: 'Big banner', slides });
  await page.goto((await site.editor.page([hero])).path);
  await expect(page.getByRole('link', { name: 'Standards' })).toHaveAttribute(
    'href',
    'https://example.org/normas',
  );
});

test('files come through the site, by their whole address only, and cannot run', async ({
  site,
}) => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"></svg>';
  const asset = await site.editor.upload('a b.svg', 'image/svg+xml', Buffer.from(svg));
  const path = pathOf(await site.editor.publishAsset(asset));
  const file = await site.get(path);
  expect(file).toMatchObject({ status: 200, html: expect.stringContaining('<svg') });
  expect(file.headers.get('content-security-policy')).toContain('sandbox');

  const wrongToken = path.replace(/[^/]+(\/[^/]+)$/, 'guess$1');
  for (const other of [
    wrongToken,
    '/assets/0/spaces/local/environments/master',
    '/assets/7/a/b/c/d',
  ]) {
    expect((await site.get(other)).status).toBe(404);
  }
});

test('old and loose forms of an address redirect', async ({ site }) => {
  const forms = {
    '/es/': '/es',
    '/en/': '/en',
    '/es/contato': '/es/contacto',
    '/sitemap': '/sitemap.xml',
    '/es/sitemap': '/sitemap.xml',
    '/en/sitemap': '/sitemap.xml',
  };
  for (const [from, location] of Object.entries(forms)) {
    expect(await site.get(from)).toMatchObject({ status: 308, location });
  }
  expect((await site.get('/robots.txt')).html).toContain(`Sitemap: ${site.origin}/sitemap.xml`);
});

test('labelled blocks and passages are listed in the anchor menu', async ({ site, page }) => {
  const { editor } = site;
  const items = [
    link(await editor.publish('textBlock', { title: 'Storage', anchorLabel: 'Keep' })),
  ];
  const block = { variant: 'plain text block', anchorId: 'care', anchorLabel: 'Care', items };
  await page.goto((await editor.page([await editor.publish('richTextContainer', block)])).path);
  const links = page.locator('main nav a');
  await expect(links).toHaveText(['Care', 'Keep']);
  await links.last().click();
  await expect(page.locator(':target')).toHaveText('Storage');
});

test('a page gains a contested address when the older page gives it up', async ({ site }) => {
  const older = await site.editor.page([]);
  const slug = { 'pt-BR': freshSlug('newer'), en: older.path.slice(1) };
  const { path } = await site.editor.page([], { slug });
  await site.settled();
  expect((await site.get(path)).html).not.toContain(`/en${older.path}`);
  await site.editor.unpublish(older);
  await expect.poll(async () => (await site.get(path)).html).toContain(`/en${older.path}`);
});

test('a malformed address is a 404 too', async ({ site }) => {
  for (const path of ['/%ZZ', '/blocks/%ZZ', '/assets/%ZZ', '/_next/%ZZ', '/_next/junk']) {
    expect(await site.get(path)).toMatchObject({
      status: 404,
      html: expect.stringContaining('<h1'),
    });
  }
});
