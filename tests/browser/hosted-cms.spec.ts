// The site on the embedded backend, behind a relay that behaves as hosted Contentful does.
import { signRequest } from '@contentful/node-apps-toolkit';
import { freshSlug } from '../support/editor';
import { expect, test, webhookSecret } from '../support/own-site';

test('a publish shows once a lagging delivery network has it', async ({ site }) => {
  const { editor, get, relay } = site;
  const card = await editor.publish('card', { title: 'Old title' });
  const { path } = await editor.page([await editor.cardBlock('simple card grid', [card])]);
  await site.settled();

  let lags = true;
  relay.alter = ({ operation, answer }) => {
    if (!lags || !operation) return;
    const old = answer
      .toString()
      .replaceAll('New title', 'Old title')
      .replace(/"publishedVersion":\d+/g, `"publishedVersion":${card.sys.publishedVersion}`);
    if (/CardBatch|DeliveredVersion/.test(operation) && old.includes(card.sys.id))
      return { json: JSON.parse(old) };
  };
  await editor.change(card, { title: 'New title' });
  await site.settled();
  await expect
    .poll(() => get(path))
    .toMatchObject({ cache: 'HIT', html: expect.stringContaining('Old title') });

  lags = false;
  await expect.poll(async () => (await get(path)).html).toContain('New title');
});

test('a renamed page leaves its redirect where there are no snapshots', async ({ site }) => {
  const [old, moved] = ['old', 'moved'].map(freshSlug);
  const page = await site.editor.page([], { slug: old });
  await site.settled();
  expect((await site.get(`/${old}`)).status).toBe(200);
  site.relay.alter = ({ url }) => {
    const json = { sys: { type: 'Error', id: 'NotFound' }, message: 'Not found' };
    if (url.includes('/snapshots')) return { status: 404, json };
  };
  await site.editor.change(page, { slug: moved });
  await expect
    .poll(() => site.get(`/${old}`))
    .toMatchObject({ status: 308, location: `/${moved}` });
});

test("another environment's webhook changes nothing", async ({ site }) => {
  const page = await site.editor.page([]);
  await site.settled();
  await site.get(page.path);
  const announce = (environment: string) => {
    const sys = { ...page.sys, environment: { sys: { id: environment } } };
    const body = JSON.stringify({ sys });
    const request = { method: 'POST', path: '/api/revalidate', body } as const;
    const topic = { 'x-contentful-topic': 'ContentManagement.Entry.unpublish' };
    const signature = signRequest(webhookSecret, { ...request, headers: topic });
    return site.get(request.path, { ...request, headers: { ...topic, ...signature } });
  };
  expect((await announce('staging')).status).toBe(200);
  expect(await site.get(page.path)).toMatchObject({ status: 200, cache: 'HIT' });
  await announce('master');
  expect((await site.get(page.path)).cache).not.toBe('HIT');
  await site.editor.change(page);
});

test('health checks share the calls that they make', async ({ site }) => {
  await site.settled();
  site.relay.reset();
  for (let count = 0; count < 30; count++) expect((await site.get('/api/health')).status).toBe(200);
  expect(site.relay.operations.length).toBeLessThan(10);
});
