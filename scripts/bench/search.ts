// Search on 3,600 products and 10,000 documents, times the scale.
import { setTimeout as sleep } from 'node:timers/promises';
import { longestWindow, productFacets, type Results } from '../../src/features/search/facets';
import { searchClient } from '../../src/monomer/engine/search-client';
import { searchKeys } from '../../tests/support/backend';
import { plainBaseline } from './baseline';
import { withDemoSite, type DemoSite } from './demo-site';
import { casOf, Dice, generateCatalogue } from './generator';
import { read, sample, timed } from './measure';
import { peakMegabytes } from './memory';
import { amount, timing, type Row } from './report';

const rounds = 300;
const publishPatienceMs = 60_000;
const dice = new Dice(2);

async function api({ origin }: DemoSite, query: string): Promise<Results<{ id: string }>> {
  const results: Results<{ id: string }> = JSON.parse(await read(`${origin}/api/search/${query}`));
  return results;
}

/** In turn: no term, one letter, a word, a word with a typo, two words, and a CAS number. */
function termAt(round: number): string {
  const word = dice.word();
  const cas = casOf(dice.below(3600));
  const terms = ['', word[0], word, `${word.slice(0, 3)}y${word.slice(4)}`, dice.words(2), cas];
  return terms[round % terms.length] ?? '';
}

function latency(ask: (term: string) => Promise<unknown>): Promise<number[]> {
  return sample(rounds, (round) => ask(termAt(round)));
}

function completeness(measure: string, count: number, total: number): Row {
  const result = `${count.toLocaleString('en')} of ${total.toLocaleString('en')}`;
  return { measure, result, target: { text: 'all', isMet: count === total } };
}

async function listAll(site: DemoSite, searched: string): Promise<[count: number, total: number]> {
  const ids = new Set<string>();
  let total = 1;
  for (let offset = 0; offset < total; offset += longestWindow) {
    const page = await api(site, `${searched}?order=asc&offset=${offset}&length=${longestWindow}`);
    for (const { id } of page.items) ids.add(id);
    total = page.total;
  }
  return [ids.size, total];
}

async function sitemapProducts(url: string): Promise<number> {
  const xml = await read(url);
  const addresses = [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address = '']) => address);
  if (!xml.includes('<sitemapindex'))
    return addresses.filter((each) => each.includes('/produtos/')).length;
  let count = 0;
  for (const part of addresses) count += await sitemapProducts(part);
  return count;
}

async function publishAndFind(site: DemoSite): Promise<void> {
  const sku = `NEW${dice.below(1e9)}`;
  await site.editor.publish('product', { productType: 'Product', productName: dice.word(), sku });
  const deadline = Date.now() + publishPatienceMs;
  while ((await api(site, `products?term=${sku}`)).total === 0) {
    if (Date.now() > deadline) throw new Error(`${sku} never became searchable.`);
    await sleep(10);
  }
}

export function measure(scale: number): Promise<Row[]> {
  return withDemoSite(async (site) => {
    const size = { products: Math.round(3600 * scale), documents: Math.round(10_000 * scale) };
    const imported = await timed(() => site.importContent(generateCatalogue(size)));
    const reindexed = await timed(() => site.run('reindex'));
    const { appId, searchKey: key } = searchKeys;
    const client = searchClient({ origin: site.backendOrigin, appId, key });
    const withFacets = (query: string): Promise<unknown> =>
      client.searchSingleIndex({
        indexName: 'products_formulations',
        searchParams: { query, facets: [...productFacets], hitsPerPage: 12 },
      });
    const filter = (): string => `withCounts=true&order=asc&benefit=gen-benefit-${dice.below(40)}`;
    const filtered = (term: string): Promise<unknown> =>
      api(site, `products?${filter()}&term=${encodeURI(term)}`);
    const documents = (term: string): Promise<unknown> =>
      api(site, `documents?term=${encodeURI(term)}`);
    const plain = await plainBaseline(`${site.origin}/api/search/products?${filter()}`);
    const [listed, products] = await listAll(site, 'products');
    const inSitemap = await sitemapProducts(`${site.origin}/sitemap.xml`);
    const p95 = scale > 1 ? 100 : 20;

    return [
      timing('Search with facets, official client', await latency(withFacets), plain, { p95 }),
      timing('Filtered listing, through the site', await latency(filtered), plain),
      timing('Document search, through the site', await latency(documents), plain),
      completeness('Products listed', listed, products),
      completeness('Products in the sitemap', inSitemap, products),
      completeness('Documents listed', ...(await listAll(site, 'documents'))),
      timing('Publish to searchable', await sample(20, () => publishAndFind(site)), plain, {
        p95: 1000,
      }),
      amount('`monomer import` of the catalogue, with indexing', imported / 1000, 's'),
      amount('`monomer reindex`', reindexed / 1000, 's'),
      amount(
        'Peak memory of the backend, through all that',
        peakMegabytes().backend,
        'MB',
        scale > 1 ? 600 : undefined,
      ),
    ];
  });
}
