import fc from 'fast-check';
import { freshSlug } from '../support/editor';
import { expect, test } from '../support/own-site';

const mark = fc.stringMatching(/^[a-z]{6}$/).map((letters) => `mine${letters}`);
const headerNames = [
  'accept-language',
  'authorization',
  'next-url',
  'next-router-state-tree',
  'referer',
  'user-agent',
  'x-forwarded-host',
  'x-matched-path',
  'x-nonce',
];
const firstRequest = fc.record({
  query: fc.dictionary(fc.constantFrom('code', 'token', '_rsc', 'nxtPslug', 'utm_source'), mark),
  cookies: fc.dictionary(fc.constantFrom('consent', 'NEXT_LOCALE', '__prerender_bypass'), mark),
  headers: fc.dictionary(fc.constantFrom(...headerNames), mark),
  special: fc.constantFrom<Record<string, string>>(
    {},
    { rsc: '1' },
    { rsc: '1', 'next-router-prefetch': '1' },
    { 'user-agent': 'Googlebot' },
    { 'user-agent': 'Twitterbot' },
    { 'content-security-policy': "script-src 'nonce-minenonce'" },
  ),
  isMisspelt: fc.boolean(),
});

test("a page has the same bytes, whatever its first visitor's request held", async ({ site }) => {
  const { editor, get } = site;
  const page = await editor.page([await editor.textBlock('For everyone')]);
  const forms = async () => [
    (await get(page.path)).html,
    (await get(page.path, { headers: { rsc: '1' } })).html,
  ];
  await site.settled();
  const plain = await forms();
  expect(plain).toEqual(Array(2).fill(expect.stringContaining('For everyone')));

  const leaksNothing = fc.asyncProperty(firstRequest, async (first) => {
    await editor.change(page);
    await site.settled();
    const cookie = new URLSearchParams(first.cookies).toString().replaceAll('&', '; ');
    const path = first.isMisspelt ? page.path.replace('page', '%70age') : page.path;
    const headers = { ...first.headers, ...first.special, cookie };
    const reply = await get(`${path}?${new URLSearchParams(first.query)}`, { headers });
    expect(reply).toMatchObject({ status: 200, cache: 'MISS' });
    expect(await forms()).toEqual(plain);
  });
  await fc.assert(leaksNothing, { seed: 12, numRuns: process.env.FULL_TESTS ? 60 : 12 });
});

test("the 404 page holds nothing of its first visitor's address", async ({ site }) => {
  await site.editor.changeType('card', () => {});
  await site.settled();
  expect((await site.get('/es/mineaddress?code=minecode')).status).toBe(404);
  const later = await site.get('/es/another');
  expect(later.status).toBe(404);
  expect(later.html).not.toMatch(/mineaddress|minecode/);
});

test("a redirect keeps each visitor's own query, and no other's", async ({ site }) => {
  const [old, moved] = ['old', 'moved'].map(freshSlug);
  await site.editor.change(await site.editor.page([], { slug: old }), { slug: moved });
  await site.settled();
  for (const query of ['?utm_source=boletim', '', '?a=1&b=%C3%A9']) {
    expect(await site.get(`/${old}${query}`)).toMatchObject({
      status: 308,
      location: `/${moved}${query}`,
    });
  }
});

test("the router's request for an unknown path ends in a 404", async ({ site }) => {
  for (const path of ['/nowhere', '/nowhere?_rsc=abc', '/en/no/where?_rsc']) {
    expect((await site.get(path, { headers: { rsc: '1' } })).status, path).toBe(404);
  }
});

test('redirects in a circle lead nowhere, and a chain is one step', async ({ site }) => {
  const { editor, get } = site;
  const [one, two] = ['/one', '/two'].map(freshSlug);
  await editor.publish('redirect', { from: one, toUrl: two });
  const second = await editor.publish('redirect', { from: two, toUrl: `${site.origin}${one}/` });
  await site.settled();
  for (const path of [one!, two!]) expect((await get(path)).status).toBe(404);

  const page = await editor.page([]);
  await editor.change(second, { toUrl: page.path });
  await site.settled();
  expect(await get(one!)).toMatchObject({ status: 308, location: page.path });
});
