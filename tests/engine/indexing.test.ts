// The indexer, on the real backend behind a relay that behaves as the hosted services do.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadGenerated } from '../../scripts/lib/project';
import { searchProducts } from '../../src/features/search/queries/products';
import { indexPrefix } from '../../src/monomer/engine/connection';
import { Follower } from '../../src/monomer/engine/indexing/follower';
import { connect, type IndexingJob } from '../../src/monomer/engine/indexing/job';
import { loadIndexes } from '../../src/monomer/engine/indexing/load-indexes';
import { keyOf } from '../../src/monomer/engine/indexing/publications';
import { rebuild } from '../../src/monomer/engine/indexing/rebuild';
import { isCurrent } from '../../src/monomer/engine/indexing/state';
import { searchClient } from '../../src/monomer/engine/search-client';
import * as clients from '../../src/monomer/engine/search-client';
import { searchKeys } from '../support/backend';
import { startEmptyQuimora } from '../support/quimora';

let site: Awaited<ReturnType<typeof startEmptyQuimora>>;
let job: IndexingJob;
let errors: string[];

beforeEach(async () => {
  site = await startEmptyQuimora();
  const origin = `http://127.0.0.1:${site.relay.port}`;
  errors = [];
  job = {
    ...(await loadGenerated()),
    indexes: await loadIndexes(),
    search: searchClient({ origin, appId: searchKeys.appId, key: searchKeys.adminKey }),
    prefix: '',
    connection: { ...site.backend.connection, graphqlOrigin: origin },
    deliveryToken: site.backend.tokens.delivery,
    report: (line, level) => void (level && errors.push(line)),
  };
});
afterEach(async () => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  await site.close();
});

const indexer = {
  rebuild: (given: IndexingJob) => rebuild(connect(given)),
  isCurrent: (given: IndexingJob) => isCurrent(connect(given)),
};

const product = (productName: unknown) =>
  site.editor.publish('product', { productType: 'Product', productName });
const names = async (indexName = 'products') =>
  (await job.search.browse<{ name: Record<string, string> }>({ indexName })).hits
    .map(({ name }) => name['pt-BR'])
    .sort();
const indexes = async () => (await job.search.listIndices()).items.map(({ name }) => name);

async function running() {
  const follower = new Follower(connect(job), () => {});
  await follower.catchUp();
  return follower;
}

function announce(follower: Follower, { sys }: { sys: { id: string; publishedVersion?: number } }) {
  const item = { id: sys.id, type: 'product' };
  return follower.hear(new Map([[keyOf(item), item]]), { ...sys, entity: 'Entry' });
}

test('a hosted application gets names that differ by site and environment', () => {
  const hosted = { ALGOLIA_HOSTED: 'true' };
  const space = { CONTENTFUL_DOMAIN: 'contentful.com', CONTENTFUL_SPACE_ID: 'abc' };
  expect(
    [
      { SITE_URL: 'https://www.example.com' },
      { ALGOLIA_INDEX_PREFIX: 'own_' },
      hosted,
      { ...hosted, SITE_URL: 'https://staging.example.com' },
      { ...hosted, ...space, CONTENTFUL_ENVIRONMENT: 'trial' },
    ].map((variables) => indexPrefix(variables)),
  ).toEqual(['', 'own_', 'local_master_', 'staging.example.com_master_', 'abc_trial_']);
});

test.each(['products', 'documents_es_asc'])(
  'somebody else’s %s is never written',
  async (indexName) => {
    const theirs = { objectID: 'theirs', name: { 'pt-BR': 'Theirs' } };
    await job.search.saveObject({ indexName, body: theirs });
    const ours = await product('Ours');
    await expect(indexer.rebuild(job)).rejects.toThrow(`did not make ${indexName},`);
    await announce(await running(), ours);
    expect(await indexes()).toEqual([indexName]);

    await indexer.rebuild({ ...job, prefix: 'site_' });
    expect([await names(indexName), await names('site_products')]).toEqual([['Theirs'], ['Ours']]);
    await site.backend.management.environment.createWithId(
      { environmentId: 'trial' },
      { name: 'trial' },
    );
    const connection = { ...job.connection, environment: 'trial' };
    await expect(indexer.rebuild({ ...job, prefix: 'site_', connection })).rejects.toThrow(
      'did not make',
    );
  },
);

test('indexes that have one note for all are taken over, and lose their spare replicas', async () => {
  const set = (indexName: string, indexSettings: object) =>
    job.search.setSettings({ indexName, indexSettings });
  await set('pages', { userData: { builtFrom: 'local/master/2', isBehind: false } });
  await set('documents', { replicas: ['documents_es_asc', 'documents_es_desc'] });
  await indexer.rebuild(job);
  expect(await indexes()).not.toContain('documents_es_desc');
  expect(await indexer.isCurrent(job)).toBe(true);
});

test('ten indexes, with no text in `ranking`, list every language in both directions', async () => {
  await product({ 'pt-BR': 'Zinco puro', es: 'Cinc puro', en: 'Zinc puro' });
  await product({ 'pt-BR': 'Ácido puro', en: 'Sour puro' });
  await site.editor.publish('product', {
    productType: 'Product',
    productName: 'Base',
    slogan: 'Puro',
  });
  await product('Puro');
  const made = new Set<string>();
  site.relay.answers = ({ method, url, body }) => {
    const [, name] = /^\/1\/indexes\/([^/*]+)\//.exec(url) ?? [];
    if (name && method !== 'GET') made.add(name);
    const { ranking = [], destination, replicas = [] } = name && body ? JSON.parse(body) : {};
    for (const each of [destination ?? [], replicas].flat()) made.add(each);
    const isRefused = made.size > 10 || /(asc|desc)\(/.test(ranking.join());
    return isRefused ? Response.json({ message: 'Not on this plan' }, { status: 400 }) : undefined;
  };
  await indexer.rebuild({ ...job, prefix: 'a_' });
  await indexer.rebuild({ ...job, prefix: 'a_' });

  vi.stubEnv('ALGOLIA_INDEX_PREFIX', 'a_');
  vi.spyOn(clients, 'siteSearchClient').mockReturnValue(job.search);
  for (const [locale, expected] of [
    ['pt-BR', ['Ácido puro', 'Base', 'Puro', 'Zinco puro']],
    ['es', ['Ácido puro', 'Base', 'Cinc puro', 'Puro']],
    ['en', ['Base', 'Puro', 'Sour puro', 'Zinc puro']],
  ] as const) {
    for (const term of ['', 'puro']) {
      const list = async (order: 'asc' | 'desc', offset: number) =>
        (await searchProducts({ locale, term, order, offset, length: 3 })).items.map(
          ({ name }) => name,
        );
      expect([...(await list('asc', 0)), ...(await list('asc', 3))]).toEqual(expected);
      expect([...(await list('desc', 0)), ...(await list('desc', 3))]).toEqual(
        expected.toReversed(),
      );
    }
  }
});

test('a record that is refused is left out and reported, and the rest go on', async () => {
  const [first] = [await product('A'), await product('B'), await product('Huge one')];
  site.relay.answers = ({ url, body }) =>
    url.includes('/batch') && body.includes('Huge')
      ? Response.json({ message: 'Record is too big' }, { status: 400 })
      : undefined;
  await indexer.rebuild(job);
  expect(await names()).toEqual(['A', 'B']);

  const follower = await running();
  await announce(follower, await site.editor.change(first, { productName: 'Huge too' }));
  await announce(follower, await product('C'));
  expect(await names()).toEqual(['B', 'C']);
  expect(errors).toContain(
    `${first.sys.id} is left out of products, which refused it: Record is too big`,
  );
});

test('a change is read again until the delivery network has it', async () => {
  const [kept, gone] = [await product('Before'), await product('Gone')];
  await indexer.rebuild(job);
  const follower = await running();
  await site.backend.management.environment.createWithId(
    { environmentId: 'past' },
    { name: 'past' },
  );
  site.relay.answers = ({ url, method, body }) => {
    if (!url.startsWith('/content/')) return undefined;
    const headers = {
      authorization: `Bearer ${job.deliveryToken}`,
      'content-type': 'application/json',
    };
    return fetch(site.backend.origin + url.replace('master', 'past'), { method, headers, body });
  };
  await announce(follower, await site.editor.change(kept, { productName: 'After' }));
  await announce(follower, await site.editor.unpublish(gone));
  expect(await names()).toEqual(['Before', 'Gone']);
  site.relay.reset();
  await expect.poll(names, { timeout: 20_000 }).toEqual(['After']);
});

test('the indexes know what they reflect, and catch up with no webhook', async () => {
  const all = await Promise.all(['A', 'B', 'C', 'D'].map(product));
  await indexer.rebuild(job);
  const follower = await running();
  await announce(follower, await site.editor.unpublish(all[0]!));
  expect([await names(), await indexer.isCurrent(job)]).toEqual([['B', 'C', 'D'], true]);

  await site.editor.unpublish(all[1]!);
  await site.editor.change(all[2]!, { productName: 'E' });
  expect(await indexer.isCurrent(job)).toBe(false);
  await follower.catchUp();
  expect([await names(), await indexer.isCurrent(job)]).toEqual([['D', 'E'], true]);

  // The site is killed with this unheard, and another process takes its place.
  await site.editor.unpublish(all[3]!);
  await running();
  expect([await names(), await indexer.isCurrent(job)]).toEqual([['E'], true]);
});

test('a rebuild that is cut short is finished by the site', async () => {
  await indexer.rebuild(job);
  const follower = await running();
  await product('Imported');
  site.relay.answers = ({ url }) =>
    url.includes('/products/batch')
      ? Response.json({ message: 'Stop' }, { status: 403 })
      : undefined;
  await expect(indexer.rebuild(job)).rejects.toThrow('Stop');
  site.relay.reset();
  expect(await indexer.isCurrent(job)).toBe(false);
  await follower.catchUp();
  expect(await names()).toEqual(['Imported']);
});

test('a product is indexed though an asset has its id', async () => {
  const { editor, backend } = site;
  const { sys } = await editor.publishAsset(
    await editor.upload('a.txt', 'text/plain', Buffer.from('a')),
  );
  const address = { entryId: sys.id, contentTypeId: 'product' };
  const draft = await backend.management.entry.createWithId(address, { fields: {} });
  await editor.change(draft, { productType: 'Product', productName: 'Twin' });
  await indexer.rebuild(job);
  expect(await names()).toEqual(['Twin']);
});
