import { expect, test } from '../support/browser';
import { scriptBudget, weigh } from '../support/page-weight';

/** Words that only the code of these libraries holds. */
const marks = { carousel: 'swiper-wrapper', animation: 'circOut' };

test('a text-only page stays within its budget, with no carousel or animation code', async ({
  page,
}) => {
  const { code, javascript, css } = await weigh(page, '/en/privacy');
  expect(javascript).toBeLessThanOrEqual(155);
  // The styles of server views reach every page.
  expect(css).toBeLessThanOrEqual(20);
  for (const mark of Object.values(marks)) expect(code.includes(mark), mark).toBe(false);
});

test('the home page stays within its budget, with both', async ({ page }) => {
  const { code, javascript } = await weigh(page, '/');
  expect(javascript).toBeLessThanOrEqual(scriptBudget);
  for (const mark of Object.values(marks)) expect(code.includes(mark), mark).toBe(true);
});

test('the contact page stays within the budget, and asks for no countries', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const { javascript } = await weigh(page, '/contato');
  expect(javascript).toBeLessThanOrEqual(scriptBudget);
  expect(asked.filter((address) => address.includes('/Countries'))).toEqual([]);
});

test('every kind of public page stays within the budget @full', async ({ context, request }) => {
  test.setTimeout(240_000);
  const sitemap = await (await request.get('/sitemap.xml')).text();
  const listed = [...sitemap.matchAll(/<loc>([^<]+)/g)].map(([, url]) => new URL(url).pathname);
  const english = listed.filter((path) => /^\/en(\/|$)/.test(path));
  // Of the many products, and of the articles of each kind, the first stands for the others.
  const kindOf = (path) => /^\/en\/(products|formulations|events|media\/[^/]+)\//.exec(path)?.[0];
  const kinds = english.filter(
    (path) => !kindOf(path) || english.find((other) => kindOf(other) === kindOf(path)) === path,
  );
  const states = ['/en/search?term=quim', '/en/contact?category=Amostras'];
  expect(kinds).toEqual(expect.arrayContaining(['/en/products', '/en/login', '/en/sign-up']));
  for (const path of [...kinds, ...states]) {
    const page = await context.newPage();
    expect.soft((await weigh(page, path)).javascript, path).toBeLessThanOrEqual(scriptBudget);
    await page.close();
  }
});

test('the fonts that the page preloads are those that its styles use', async ({ page }) => {
  const fetched = [];
  page.on('response', (response) => {
    if (response.url().includes('.woff2')) fetched.push([response.url(), response.status()]);
  });
  await page.goto('/en/privacy');
  const states = await page.evaluate(async () =>
    [...(await document.fonts.ready)].map((font) => font.status),
  );
  const preloaded = await page
    .locator('link[rel=preload][as=font]')
    .evaluateAll((links) => links.map((link) => link.href));
  expect(states.filter((state) => state !== 'unloaded')).toEqual(['loaded', 'loaded']);
  expect(fetched.sort()).toEqual(preloaded.sort().map((address) => [address, 200]));
});
