// Times the Studio's lists on 15,000 entries in three locales, through the site's proxy and its
// session check. The baseline is the same way for one entry by its id.
import { request } from '@playwright/test';
import { proxyPath } from '../../src/monomer/shared/studio-proxy';
import { listQuery, ofTypes, readFilters } from '../../src/monomer/studio/lists/list-query';
import { searchQuery } from '../../src/monomer/studio/finding/search-query';
import config from '../../src/site.config';
import { newAccount, signIn } from '../../tests/support/accounts';
import { withDemoSite } from './demo-site';
import { sample } from './measure';
import { timing, type Row } from './report';

const entryCount = 15_000;
const rounds = 20;
const words = ['emollient', 'surfactant', 'polymer', 'solvent', 'ester', 'pigment', 'enzyme'];

/** A fifth are pages. Of every three, one is a draft, one published and one changed. */
function entryAt(index: number, version = (index % 3) + 1): object {
  const id = `bench-${index}`;
  const type = index % 5 === 0 ? 'page' : 'card';
  const inEachLocale = (text: string): object =>
    Object.fromEntries(config.locales.map(({ code }) => [code, `${text}-${code}`]));
  const title = inEachLocale(`${words[index % words.length]} ${index}`);
  const prose = inEachLocale(words.join(' and ').repeat(3));
  const updatedAt = new Date(
    Date.UTC(2025, 0) + ((index * 7919) % entryCount) * 60_000,
  ).toISOString();
  const published = { publishedVersion: 1, version, publishedAt: updatedAt };
  const contentType = { sys: { type: 'Link', linkType: 'ContentType', id: type } };
  return {
    sys: { type: 'Entry', id, contentType, updatedAt, ...(index % 3 > 0 && published) },
    fields:
      type === 'page'
        ? { title, slug: inEachLocale(id), seoDescription: prose }
        : { title, description: prose },
  };
}

const pages = ofTypes(Object.keys(config.routes));
const lists = [
  ['pages', '', pages],
  ['pages, searched', 'q=polymer', pages],
  ['all content', '', ofTypes()],
  ['all content, page 600', 'page=600', ofTypes()],
  ['all content, changed', 'status=changed', ofTypes()],
  ['all content, searched', 'q=ester 149', ofTypes()],
  ['one type, drafts', 'status=draft', ofTypes(['card'])],
] as const;

/** All but the first are in the text of every entry. */
const searches = ['ester 149', 'polymer', 'and', 'e'];
const searchMilliseconds = 100;

export function measure(): Promise<Row[]> {
  return withDemoSite(async (site) => {
    const indexes = Array.from({ length: entryCount }, (_, index) => index);
    // Without what is live of it, a changed entry would be imported as a draft.
    const live = indexes.filter((index) => index % 3 === 2).map((index) => entryAt(index, 2));
    await site.importContent({
      entries: indexes.map((index) => entryAt(index)),
      publishedVersions: { entries: live },
    });
    const browser = await request.newContext({ baseURL: site.origin });
    await signIn(browser, await newAccount(site));

    const timesOf = (query: object, path = '/entries'): Promise<number[]> => {
      const params = Object.fromEntries(
        Object.entries(query).filter(([, value]) => value !== undefined),
      );
      return sample(rounds, async () => {
        const reply: { items?: unknown[] } = await (
          await browser.get(proxyPath + path, { params })
        ).json();
        if (!reply.items?.length) throw new Error(`Nothing was listed: ${JSON.stringify(reply)}`);
      });
    };

    const baseline = { name: 'one entry', samples: await timesOf({ 'sys.id': 'bench-1' }) };
    const rows: Row[] = [];
    for (const [name, address, scope] of lists) {
      const samples = await timesOf(listQuery(readFilters(new URLSearchParams(address)), scope));
      rows.push(timing(`Studio list, ${name}`, samples, baseline));
    }
    for (const typed of searches) {
      const samples = await timesOf(searchQuery(typed, config), '/search');
      rows.push(timing(`Ctrl+K, “${typed}”`, samples, baseline, { median: searchMilliseconds }));
    }
    await browser.dispose();
    return rows;
  });
}
