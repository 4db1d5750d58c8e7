// npm run bench -- search [SCALE]: search on 3,600 products and 10,000 documents, times SCALE.
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readConnection } from '../../src/engine/connection';
import { managementClient } from '../../src/engine/management';
import { searchClient } from '../../src/engine/search-client';
import { longestWindow, productFacets, type Results } from '../../src/features/search/facets';
import { searchKeys, searchVariables, tokens } from '../../tests/support/backend';
import { Editor } from '../../tests/support/editor';
import { launchMonomer, monomer, ownVariables } from '../../tests/support/programs';
import { backendPeakMegabytes } from './backend-memory';
import { casOf, Dice, generateCatalogue } from './generator';
import { percentile, timed } from './measure';

const scale = Number(process.argv[3] ?? 1);
if (!(scale > 0 && scale <= 20)) throw new Error('The scale is a number above 0, and at most 20.');
const size = { products: Math.round(3600 * scale), documents: Math.round(10_000 * scale) };
const rounds = 300;
const publishPatienceMs = 60_000;

const variables = {
  ...(await ownVariables()),
  ...searchVariables,
  CONTENTFUL_MANAGEMENT_TOKEN: tokens.management,
};
const origin = `http://127.0.0.1:${variables.PORT}`;
const connection = readConnection(variables);
const { appId, searchKey: key } = searchKeys;
const client = searchClient({ origin: connection.managementOrigin, appId, key });
const dice = new Dice(2);

async function api(query: string): Promise<Results<{ id: string }>> {
  const response = await fetch(`${origin}/api/search/${query}`);
  if (!response.ok) throw new Error(`${query} answered ${response.status}.`);
  const results: Promise<Results<{ id: string }>> = response.json();
  return results;
}

async function run(...parameters: string[]): Promise<void> {
  const { status, output } = await monomer(parameters, variables);
  if (status !== 0 || output.includes('not built')) throw new Error(output);
}

/** In turn: no term, one letter, a word, a word with a typo, two words, and a CAS number. */
function termAt(round: number): string {
  const word = dice.word();
  const cas = casOf(dice.below(size.products));
  const terms = ['', word[0], word, `${word.slice(0, 3)}y${word.slice(4)}`, dice.words(2), cas];
  return terms[round % terms.length] ?? '';
}

async function latency(ask: (term: string) => Promise<unknown>, count = rounds): Promise<string> {
  const samples: number[] = [];
  for (let round = 0; round < count; round++) samples.push(await timed(() => ask(termAt(round))));
  const at = (share: number): string => percentile(samples, share).toFixed(1);
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms`;
}

async function listAll(searched: string): Promise<string> {
  const ids = new Set<string>();
  let total = 1;
  for (let offset = 0; offset < total; offset += longestWindow) {
    const page = await api(`${searched}?order=asc&offset=${offset}&length=${longestWindow}`);
    for (const { id } of page.items) ids.add(id);
    total = page.total;
  }
  return `${ids.size} of ${total}`;
}

async function sitemapProducts(url: string): Promise<number> {
  const xml = await (await fetch(url)).text();
  const addresses = [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address = '']) => address);
  if (!xml.includes('<sitemapindex'))
    return addresses.filter((each) => each.includes('/produtos/')).length;
  let count = 0;
  for (const part of addresses) count += await sitemapProducts(part);
  return count;
}

async function publishAndFind(editor: Editor): Promise<void> {
  const sku = `NEW${dice.below(1e9)}`;
  await editor.publish('product', { productType: 'Product', productName: dice.word(), sku });
  const deadline = Date.now() + publishPatienceMs;
  while ((await api(`products?term=${sku}`)).total === 0) {
    if (Date.now() > deadline) throw new Error(`${sku} never became searchable.`);
    await sleep(10);
  }
}

const seconds = async (task: () => Promise<unknown>): Promise<string> =>
  `${((await timed(task)) / 1000).toFixed(1)} s`;
const someBenefit = (): string => `gen-benefit-${dice.below(40)}`;

const site = launchMonomer(['start'], variables);
try {
  await site.printed('Ready at');
  const file = path.join(variables.DATA_DIR, 'catalogue.json');
  writeFileSync(file, JSON.stringify(generateCatalogue(size)));
  const editor = new Editor(managementClient(connection, tokens.management));
  const withFacets = (query: string): Promise<unknown> =>
    client.searchSingleIndex({
      indexName: 'products_formulations',
      searchParams: { query, facets: [...productFacets], hitsPerPage: 12 },
    });
  const filtered = (term: string): Promise<unknown> =>
    api(`products?withCounts=true&order=asc&benefit=${someBenefit()}&term=${encodeURI(term)}`);

  const steps: Record<string, () => Promise<string | number> | number> = {
    'monomer import, with indexing': () => seconds(() => run('import', file)),
    'monomer reindex': () => seconds(() => run('reindex')),
    'search with facets, official client': () => latency(withFacets),
    'filtered listing, through the site': () => latency(filtered),
    'documents, through the site': () =>
      latency((term) => api(`documents?term=${encodeURI(term)}`)),
    'products listed': () => listAll('products'),
    'documents listed': () => listAll('documents'),
    'products in the sitemap': () => sitemapProducts(`${origin}/sitemap.xml`),
    'publish until searchable': () => latency(() => publishAndFind(editor), 20),
    'peak memory of the backend, MB': backendPeakMegabytes,
  };
  console.log(`${size.products} products and ${size.documents} documents, beside the demo's`);
  for (const [name, step] of Object.entries(steps)) console.log(`${name}: ${await step()}`);
} finally {
  await site.stop();
  rmSync(variables.DATA_DIR, { recursive: true });
}
