import { rm } from 'node:fs/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startAccountService } from '../../src/monomer/backend/server';
import { searchClient } from '../../src/monomer/engine/search-client';
import { searchKeys, temporaryFolder } from '../support/backend';
import { placeOf } from '../support/stores';

const place = await placeOf(await temporaryFolder());
const start = () =>
  startAccountService({ ...place, host: '127.0.0.1', port: 0, search: searchKeys });
let backend = await start();
const withKey = (key: string) =>
  searchClient({ origin: backend.origin, appId: searchKeys.appId, key });
const admin = () => withKey(searchKeys.adminKey);

const search = (searchParams: object, indexName = 'goods') =>
  withKey(searchKeys.searchKey).searchSingleIndex({ indexName, searchParams });
const found = async (parameters: object | string, indexName?: string) => {
  const { hits } = await search(
    typeof parameters === 'string' ? { query: parameters } : parameters,
    indexName,
  );
  return hits.map(({ objectID }) => objectID);
};
const numbered = (count: number, more = {}) =>
  Array.from({ length: count }, (_, n) => ({ objectID: `n${n}`, n, ...more }));

const goods = [
  {
    objectID: 'acid',
    name: { pt: 'Ácido hialurônico' },
    code: 'QM000165',
    cas: '9004-61-9',
    use: ['skin'],
    price: 90,
    cost: 1,
  },
  {
    objectID: 'cmc',
    name: { pt: 'Goma de celulose' },
    code: 'QM000166',
    cas: '9004-32-4',
    use: ['skin', 'hair'],
    price: 20,
  },
  {
    objectID: 'mcc',
    name: { pt: 'Celulose' },
    code: 'QM0001650',
    cas: '9004-34-6',
    use: ['pharma'],
    price: 10,
    note: 'Não é goma',
  },
  {
    objectID: 'peg',
    name: { pt: 'Óleo PEG-40' },
    code: 'QM000200',
    cas: '61788-85-0',
    use: ['hair'],
    price: 30,
  },
];

beforeAll(async () => {
  const indexSettings = {
    searchableAttributes: ['name', 'code,cas', 'unordered(note)'],
    attributesForFaceting: ['searchable(use)', 'filterOnly(code)'],
    unretrievableAttributes: ['cost'],
    replicas: ['goods_dearest'],
  };
  await admin().setSettings({ indexName: 'goods', indexSettings });
  await admin().setSettings({
    indexName: 'goods_dearest',
    indexSettings: { ranking: ['desc(price)'] },
  });
  await admin().saveObjects({ indexName: 'goods', objects: goods, waitForTasks: true });
});

afterAll(async () => {
  await backend.close();
  await rm(place.dataDir, { recursive: true });
});

test.each([
  ['ACIDO', ['acid']],
  ['acido hial', ['acid']],
  ['hial acido', []],
  ['hialuronyco', ['acid']],
  ['aicdo', ['acid']],
  ['goma', ['cmc', 'mcc']],
  ['peg40', ['peg']],
  ['PEG-40', ['peg']],
  ['9004-32-4', ['cmc']],
  ['9004‑32‑4', ['cmc']],
  ['9004324', ['cmc']],
  ['9004-32-5', []],
  ['9004-3', ['cmc', 'mcc']],
  ['celulose 32', []],
  ['QM000165', ['acid']],
  ['QM000167', []],
])('"%s" finds %j', async (query, ids) => {
  expect(await found(query)).toEqual(ids);
});

test('a query can restrict attributes, prefixes and typos', async () => {
  expect(await found({ query: 'goma', restrictSearchableAttributes: ['note'] })).toEqual(['mcc']);
  expect(await found({ query: 'hial acido', queryType: 'prefixAll' })).toEqual(['acid']);
  expect(await found({ query: 'aicdo', typoTolerance: false })).toEqual([]);
  expect(await found({ query: 'aicdo', disableTypoToleranceOnAttributes: ['name'] })).toEqual([]);
});

test('filters narrow hits and counts, in one request for many queries', async () => {
  const indexName = 'goods';
  const { results } = await admin().search({
    requests: [
      { indexName, facets: ['*'], filters: 'price:15 TO 95 AND NOT code:QM000200' },
      { indexName, facetFilters: [['use:HAIR', 'use:pharma'], 'use:-skin'] },
      { indexName, params: 'query=goma&numericFilters=["price<15"]' },
      { indexName, type: 'facet', facet: 'use', facetQuery: 'ha' },
      { indexName, filters: 'cas:"9004-32-4"' },
    ],
  });
  expect(results[0].facets).toEqual({ use: { skin: 2, hair: 1 } });
  expect(results[1].hits.map(({ objectID }) => objectID)).toEqual(['mcc', 'peg']);
  expect(results[2].nbHits).toBe(1);
  expect(results[3].facetHits).toEqual([{ value: 'hair', count: 2, highlighted: '<em>ha</em>ir' }]);
  expect(results[4].nbHits).toBe(0);
  await expect(search({ filters: 'use:(' })).rejects.toMatchObject({ status: 400 });
});

test('highlights keep the accents of the text', async () => {
  const { hits } = await search({ query: 'acido hialuro', attributesToRetrieve: ['name.pt'] });
  expect(hits[0]._highlightResult.name.pt).toMatchObject({
    value: '<em>Ácido</em> <em>hialurô</em>nico',
    matchLevel: 'full',
  });
  expect(Object.keys(hits[0])).toEqual(['name', 'objectID', '_highlightResult']);
});

test('paging stops at its limit, and browsing does not', async () => {
  const indexName = 'many';
  await admin().saveObjects({ indexName, objects: numbered(2100) });
  expect(await search({ page: 49 }, indexName)).toMatchObject({ nbHits: 2100, nbPages: 50 });
  const beyond = { hits: [], nbHits: 0, message: expect.stringContaining('1000') };
  expect(await search({ page: 50 }, indexName)).toMatchObject(beyond);

  const ids = new Set();
  await admin().browseObjects({
    indexName,
    aggregator: ({ hits }) => hits.forEach((hit) => ids.add(hit.objectID)),
  });
  expect(ids.size).toBe(2100);

  await admin().setSettings({
    indexName,
    indexSettings: { paginationLimitedTo: 20_000, customRanking: ['asc(n)'] },
  });
  expect(await found({ offset: 2098, length: 5 }, indexName)).toEqual(['n2098', 'n2099']);
});

test('a batch is applied whole or not at all', async () => {
  const indexName = 'notes';
  await admin().saveObjects({ indexName, objects: numbered(3, { text: 'old' }) });
  const tooBig = [
    { objectID: 'n0', text: 'new' },
    { objectID: 'big', text: 'x'.repeat(100_000) },
  ];
  await expect(admin().saveObjects({ indexName, objects: tooBig })).rejects.toThrow(
    'objectID=big is too big',
  );
  expect(await found('old', indexName)).toEqual(['n0', 'n1', 'n2']);

  const objects = [
    { objectID: 'n1', text: 'new' },
    { objectID: 'absent', text: 'new' },
  ];
  await admin().partialUpdateObjects({ indexName, objects, createIfNotExists: false });
  await admin().deleteObject({ indexName, objectID: 'n2' });
  expect([await found('old', indexName), await found('new', indexName)]).toEqual([['n0'], ['n1']]);
  expect(await admin().getObject({ indexName, objectID: 'n1' })).toEqual({
    objectID: 'n1',
    n: 1,
    text: 'new',
  });

  await admin().clearObjects({ indexName });
  expect(await found('', indexName)).toEqual([]);
  await admin().deleteIndex({ indexName });
  expect(await admin().indexExists({ indexName })).toBe(false);
});

test('during a replacement every search sees all of the old records or all of the new', async () => {
  const indexName = 'swapped';
  await admin().replaceAllObjects({ indexName, objects: numbered(300) });
  await admin().setSettings({ indexName, indexSettings: { replicas: ['swapped_last'] } });
  await admin().setSettings({ indexName: 'swapped_last', indexSettings: { ranking: ['desc(n)'] } });
  let isDone = false;
  const replacing = admin()
    .replaceAllObjects({ indexName, objects: numbered(900), batchSize: 100 })
    .finally(() => (isDone = true));
  const seen = new Set();
  for (let isLast = false; !isLast;) {
    isLast = isDone;
    const { nbHits, hits } = await search({}, 'swapped_last');
    seen.add(`${nbHits} ${hits.length} ${hits[0]?.objectID}`);
  }
  await replacing;
  expect([...seen]).toEqual(['300 20 n299', '900 20 n899']);
  expect((await admin().listIndices()).items.filter(({ name }) => name.includes('tmp'))).toEqual(
    [],
  );
});

test('the search key only reads, and a wrong key does nothing', async () => {
  const reader = withKey(searchKeys.searchKey);
  const forbidden = { status: 403 };
  await expect(reader.saveObjects({ indexName: 'goods', objects: goods })).rejects.toMatchObject(
    forbidden,
  );
  await expect(reader.getSettings({ indexName: 'goods' })).rejects.toMatchObject(forbidden);
  await expect(reader.deleteIndex({ indexName: 'goods' })).rejects.toMatchObject(forbidden);
  await expect(withKey('guess').searchSingleIndex({ indexName: 'goods' })).rejects.toMatchObject(
    forbidden,
  );
  expect(await reader.getObject({ indexName: 'goods', objectID: 'acid' })).not.toHaveProperty(
    'cost',
  );
  expect(await admin().getObject({ indexName: 'goods', objectID: 'acid' })).toHaveProperty('cost');
  await expect(search({}, 'nowhere')).rejects.toMatchObject({ status: 404 });
  await expect(search({ query: 'x'.repeat(513) })).rejects.toThrow('512 bytes');
});

test('records, settings and replicas outlive a restart', async () => {
  await backend.close();
  backend = await start();
  expect(await found('', 'goods_dearest')).toEqual(['acid', 'peg', 'cmc', 'mcc']);
  expect(await found('9004324')).toEqual(['cmc']);
});
