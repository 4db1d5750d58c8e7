import { freshSlug } from '../support/editor';
import { expect, test, type startOwnSite } from '../support/own-site';

type Site = Awaited<ReturnType<typeof startOwnSite>>;

async function remembered({ get }: Site, path: string, headers = {}) {
  const layer = async () => (await get(path, { headers })).headers.get('x-monomer-cache');
  await expect.poll(layer).toBe('HIT');
  return get(path, { headers });
}

test('a repeat request comes from memory, the same in every encoding, until a publish', async ({
  site,
}) => {
  const { editor, get } = site;
  const page = await editor.page([await editor.textBlock('Ação é química')], { title: 'First' });
  await site.settled();
  const first = await get(page.path);
  expect(first.headers.get('cache-control')).toBe(
    'public, max-age=0, s-maxage=60, stale-if-error=86400',
  );

  const encodings = { gzip: 'gzip', 'gzip, br': 'br', identity: null, 'gzip;q=0': null };
  for (const [accepted, sent] of Object.entries(encodings)) {
    const { html, headers } = await remembered(site, page.path, { 'accept-encoding': accepted });
    expect([html, headers.get('content-encoding')]).toEqual([first.html, sent]);
    for (const name of ['cache-control', 'content-security-policy', 'content-type', 'etag']) {
      expect(headers.get(name), name).toBe(first.headers.get(name));
    }
  }

  await remembered(site, `${page.path}?utm_source=mail`);
  const conditional = { headers: { 'if-none-match': `"other", W/${first.headers.get('etag')}` } };
  expect(await get(page.path, conditional)).toMatchObject({ status: 304, html: '' });
  expect(await get(page.path, { method: 'HEAD' })).toMatchObject({ status: 200, html: '' });
  const payload = await get(page.path, { headers: { rsc: '1' }, redirect: 'follow' });
  expect(payload.headers.get('content-type')).toBe('text/x-component');
  expect((await get(page.path)).html).toBe(first.html);

  await editor.change(page, { title: 'Second' });
  await site.settled();
  expect(await get(page.path, conditional)).toMatchObject({
    status: 200,
    html: expect.stringContaining('<title>Second'),
  });
  await remembered(site, page.path);
  await editor.unpublish(page);
  await site.settled();
  expect((await get(page.path)).status).toBe(404);
});

test('scripts come from memory too, and outlast a publish', async ({ site }) => {
  const { html } = await site.get((await site.editor.page([])).path);
  const [script] = /\/_next\/static\/[^"]+\.js/.exec(html)!;
  const original = (await site.get(script)).html;
  expect((await remembered(site, script)).html).toBe(original);
  await site.settled();
  expect((await site.get(script)).headers.get('x-monomer-cache')).toBe('HIT');
});

test('unknown paths share one 404 page, and a new page takes its path at once', async ({
  site,
}) => {
  const slug = freshSlug('later');
  await remembered(site, '/en/nowhere');
  const { status, headers, html } = await remembered(site, `/en/${slug}`);
  expect([status, headers.get('cache-control'), headers.get('etag')]).toEqual([
    404,
    'no-store',
    null,
  ]);
  expect(html).toContain('<html lang="en"');
  for (const folder of ['/blocks', '/_next/static']) {
    await remembered(site, '/nowhere');
    const other = await site.get(`${folder}/${slug}`);
    expect([other.status, other.headers.get('x-monomer-cache')]).toEqual([404, 'HIT']);
  }
  expect((await site.get('/status-page/en/404')).status).toBe(404);
  await site.editor.page([], { slug });
  expect((await site.get(`/en/${slug}`)).status).toBe(200);
});
