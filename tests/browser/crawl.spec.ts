// Follows every link of the demo site from each home page.
import type { APIRequestContext } from '@playwright/test';
import { JSDOM } from 'jsdom';
import { expect, open, seriousAxeFindings, sidewaysScroll, test } from '../support/browser';

const homes = { 'pt-BR': '/', es: '/es', en: '/en' };

/** Words that give away another language than the page's. */
const foreign = {
  'pt-BR': /\b(the|with|your|from|more)\b|[¿¡]|ción\b/i,
  es: /\b(the|with|your|from|more)\b|ç(ão|ões)|\b(não|você|mais)/i,
  en: /[¿¡]|ç(ão|ões)|ción\b|\b(não|você|mais|más|para|ver)\b/i,
};

const parser = new new JSDOM().window.DOMParser();

function textsOf(document: Document) {
  for (const other of document.querySelectorAll('script, style, body [lang]')) other.remove();
  const walker = document.createTreeWalker(document.body, 4);
  const texts: string[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode.textContent!);
  for (const name of ['aria-label', 'placeholder', 'alt', 'title']) {
    texts.push(...[...document.querySelectorAll(`[${name}]`)].map((it) => it.getAttribute(name)!));
  }
  return texts;
}

/** Reads each page's HTML, and returns the blocks that each shows. */
async function crawl(request: APIRequestContext, language: keyof typeof homes) {
  const pages = new Map<string, string>();
  const ids = new Map<string, string[]>();
  const anchors = new Set<string>();
  const queue = new Set([homes[language]]);

  for (const path of queue) {
    const response = await request.get(path, { maxRedirects: 0 });
    expect.soft(response.status(), path).toBe(200);
    if (!response.headers()['content-type']?.includes('html')) continue;
    const document = parser.parseFromString(await response.text(), 'text/html');
    const all = (selector: string, name: string) =>
      [...document.querySelectorAll(selector)].map((it) => it.getAttribute(name)!);

    expect.soft(document.documentElement.lang, path).toBe(language);
    expect.soft(document.querySelectorAll('h1').length, `h1 of ${path}`).toBe(1);
    expect
      .soft(all('[data-block="unknown"], img[src^="/assets/fallback"]', 'src'), path)
      .toEqual([]);
    pages.set(path, [...new Set(all('[data-block]', 'data-block'))].join());
    ids.set(path, all('[id]', 'id'));

    // The other languages have their own crawl, and protected files need a login.
    for (const address of all('a[href]:not([hreflang], [rel~=nofollow])', 'href')) {
      const url = new URL(address, `http://site.invalid${path}`);
      if (url.host !== 'site.invalid') continue;
      queue.add(url.pathname.startsWith('/api/') ? url.pathname + url.search : url.pathname);
      if (url.hash) anchors.add(url.pathname + url.hash);
    }
    for (const source of all('img[src^="/"]', 'src')) queue.add(source.split('?')[0]!);
    expect
      .soft(
        textsOf(document).filter((text) => foreign[language].test(text)),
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

for (const [turn, language] of (['pt-BR', 'es', 'en'] as const).entries()) {
  test(`the ${language} site is whole, in its language and accessible`, async ({
    page,
    request,
  }) => {
    test.setTimeout(1_200_000);
    const pages = await crawl(request, language);
    expect(pages.size).toBeGreaterThan(100);

    // A browser opens one page of each make-up, and the languages share them out.
    const kinds = [...new Map([...pages].map(([path, blocks]) => [blocks, path])).values()];
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const path of kinds.filter((_, index) => process.env.FULL_TESTS || index % 3 === turn)) {
      await open(page, path, 1440);
      expect.soft(await seriousAxeFindings(page), path).toEqual([]);
      await page.setViewportSize({ width: 320, height: 900 });
      await expect.poll(() => sidewaysScroll(page), path).toBe(0);
    }
  });
}
