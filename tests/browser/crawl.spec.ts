// Follows every link of the demo site from each home page.
import type { APIRequestContext, Page } from '@playwright/test';
import { expect, open, seriousAxeFindings, sidewaysScroll, test } from '../support/browser';

const homes = { 'pt-BR': '/', es: '/es', en: '/en' };

/** Words that give away another language than the page's. */
const foreign = {
  'pt-BR': /\b(the|with|your|from|more)\b|[¿¡]|ción\b/i,
  es: /\b(the|with|your|from|more)\b|ç(ão|ões)|\b(não|você|mais)/i,
  en: /[¿¡]|ç(ão|ões)|ción\b|\b(não|você|mais|más|para|ver)\b/i,
};

/** Runs in the browser, whose parser is many times faster than any in Node. */
function factsOf(html: string) {
  const document = new DOMParser().parseFromString(html, 'text/html');
  const all = (selector: string, name: string) =>
    [...document.querySelectorAll(selector)].map((it) => it.getAttribute(name)!);
  const facts = {
    language: document.documentElement.lang,
    headings: document.querySelectorAll('h1').length,
    fallbacks: all('[data-block="unknown"], img[src^="/assets/fallback"]', 'src'),
    blocks: all('[data-block]', 'data-block'),
    ids: all('[id]', 'id'),
    // The other languages have their own crawl, and protected files need a login.
    links: all('a[href]:not([hreflang], [rel~=nofollow])', 'href'),
    pictures: all('img[src^="/"]', 'src'),
  };

  for (const other of document.querySelectorAll('script, style, body [lang]')) other.remove();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts: string[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode.textContent!);
  for (const name of ['aria-label', 'placeholder', 'alt', 'title']) {
    texts.push(...all(`[${name}]`, name));
  }
  return { ...facts, texts };
}

/** Reads each page's HTML, and returns the blocks that each shows. */
async function crawl(page: Page, request: APIRequestContext, language: keyof typeof homes) {
  const pages = new Map<string, string>();
  const ids = new Map<string, string[]>();
  const anchors = new Set<string>();
  const queue = new Set([homes[language]]);

  for (const path of queue) {
    const response = await request.get(path, { maxRedirects: 0 });
    expect.soft(response.status(), path).toBe(200);
    if (!response.headers()['content-type']?.includes('html')) continue;
    const facts = await page.evaluate(factsOf, await response.text());

    expect.soft(facts.language, path).toBe(language);
    expect.soft(facts.headings, `h1 of ${path}`).toBe(1);
    expect.soft(facts.fallbacks, path).toEqual([]);
    pages.set(path, [...new Set(facts.blocks)].join());
    ids.set(path, facts.ids);

    for (const address of facts.links) {
      const url = new URL(address, `http://site.invalid${path}`);
      if (url.host !== 'site.invalid') continue;
      queue.add(url.pathname.startsWith('/api/') ? url.pathname + url.search : url.pathname);
      if (url.hash) anchors.add(url.pathname + url.hash);
    }
    for (const source of facts.pictures) queue.add(source.split('?')[0]!);
    expect
      .soft(
        facts.texts.filter((text) => foreign[language].test(text)),
        path,
      )
      .toEqual([]);
  }

  for (const anchor of anchors) {
    const [path, id] = anchor.split('#');
    expect.soft(ids.get(path!), anchor).toContain(decodeURIComponent(id!));
  }
  return pages;
}

for (const language of ['pt-BR', 'es', 'en'] as const) {
  test(`the ${language} site is whole, in its language and accessible @full`, async ({
    page,
    request,
  }) => {
    test.setTimeout(1_200_000);
    const pages = await crawl(page, request, language);
    expect(pages.size).toBeGreaterThan(100);

    // A browser opens one page of each make-up.
    const kinds = [...new Map([...pages].map(([path, blocks]) => [blocks, path])).values()];
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const path of kinds) {
      await open(page, path, 1440);
      expect.soft(await seriousAxeFindings(page), path).toEqual([]);
      await page.setViewportSize({ width: 320, height: 900 });
      await expect.poll(() => sidewaysScroll(page), path).toBe(0);
    }
  });
}
