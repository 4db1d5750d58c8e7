// Indexes as a site declares them, beginning with the manual's own example.
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import type { Types } from '../../codegen/generated/model';
import { loadGenerated } from '../../scripts/lib/project';
import { Dependencies } from '../../src/monomer/engine/content/cache-tags';
import type { DeclaredIndex } from '../../src/monomer/engine/indexing/declaration';
import { Follower } from '../../src/monomer/engine/indexing/follower';
import { connect } from '../../src/monomer/engine/indexing/job';
import { loadIndexes } from '../../src/monomer/engine/indexing/load-indexes';
import { rebuild } from '../../src/monomer/engine/indexing/rebuild';
import { isCurrent } from '../../src/monomer/engine/indexing/state';
import * as clients from '../../src/monomer/engine/search-client';
import { SearchKit } from '../../src/monomer/exports/search';
import { searchKeys, temporaryFolder } from '../support/backend';
import { link } from '../support/editor';
import { startEmptyQuimora } from '../support/quimora';

const { defineIndex, defineAssetIndex } = new SearchKit<Types>();
const settings = { searchableAttributes: ['name'] };
const errors: string[] = [];
let site: Awaited<ReturnType<typeof startEmptyQuimora>>;
let search: clients.SearchClient;

beforeAll(async () => {
  site = await startEmptyQuimora();
  const { appId, adminKey: key } = searchKeys;
  search = clients.searchClient({ origin: site.backend.origin, appId, key });
  vi.spyOn(clients, 'siteSearchClient').mockReturnValue(search);
});
afterAll(async () => {
  vi.restoreAllMocks();
  await site.close();
});

const indexing = async (indexes: readonly DeclaredIndex[]) =>
  connect({
    ...(await loadGenerated()),
    indexes,
    search,
    prefix: '',
    connection: site.backend.connection,
    deliveryToken: site.backend.tokens.delivery,
    report: (line, level) => void (level && errors.push(line)),
  });

async function indexesOf(folder: string) {
  const here = process.cwd();
  process.chdir(folder);
  return loadIndexes().finally(() => process.chdir(here));
}

test('the example in the manual is built, queried and kept current', async () => {
  const folder = await temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(await indexesOf(folder)).toEqual([]);
  mkdirSync(path.join(folder, 'node_modules'));
  symlinkSync(process.cwd(), path.join(folder, 'node_modules/monomer'));
  const files = readFileSync('docs/search.md', 'utf8').matchAll(/```ts\n\/\/ (\S+)\n([^]*?)```/g);
  for (const [, file = '', source = ''] of files) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), source);
  }
  for (const name of ['codegen', 'src/site.config.ts'])
    symlinkSync(path.resolve(name), path.join(folder, name));
  const declaration = `export default { indexes: () => import('./indexes') };`;
  writeFileSync(path.join(folder, 'src/site.server.ts'), declaration);
  const home = await site.editor.page([], { title: 'Home' });
  await site.editor.page([], { title: 'Contact' });
  const follower = new Follower(await indexing(await indexesOf(folder)), () => {});
  await rebuild(await indexing(await indexesOf(folder)));

  const { GET } = await import(path.join(folder, 'src/app/api/find/route.ts'));
  const find = async (term: string) =>
    (await GET(new Request(`http://site.invalid/api/find?q=${term}`))).json();
  expect(await find('home')).toEqual([{ title: 'Home', href: home.path }]);
  await site.editor.change(home, { title: 'Welcome' });
  await follower.catchUp();
  expect([await find('home'), await find('welcome')]).toMatchObject([[], [{ title: 'Welcome' }]]);
});

test('a record has the fields that it names, follows its links, and fails alone', async () => {
  const { editor } = site;
  const term = await editor.draft('taxonomyTerm', { kind: 'benefit', name: 'Shine' });
  const unread = await editor.publish('taxonomyTerm', { kind: 'segment', name: 'Hair' });
  const links = { benefit: [link(term)], segment: [link(unread)] };
  await editor.publish('product', { productType: 'Product', productName: 'Oil', ...links });
  const bad = await editor.publish('product', { productType: 'Product', productName: 'Bad' });
  const goods = defineIndex({
    name: 'goods',
    settings,
    reads: { product: ['productName', 'benefit'] },
    linked: { taxonomyTerm: ['name'] },
    record({ sys, __typename, ...fields }) {
      if (sys.id === bad.sys.id) throw new Error(`A bad ${__typename}`);
      return fields;
    },
  });
  const job = await indexing([goods]);
  await rebuild(job);
  const follower = new Follower(job, () => {});
  await follower.catchUp();
  const content = { dependencies: new Dependencies() };
  const { hits } = await goods.search({}, { content });
  expect(hits).toMatchObject([{ productName: 'Oil', benefit: [], links: [term.sys.id] }]);
  expect(hits[0]).not.toHaveProperty('segment');
  expect(content.dependencies.tags).toContain('search:goods');
  expect(errors).toEqual([
    `${bad.sys.id} is left out of goods, as its record failed: A bad Product`,
  ]);

  await editor.change(term);
  await follower.catchUp();
  expect((await goods.search()).hits).toMatchObject([{ benefit: [{ name: 'Shine' }] }]);
  const changed = { ...goods, settings: { searchableAttributes: ['productName'] } };
  expect([await isCurrent(job), await isCurrent(await indexing([changed]))]).toEqual([true, false]);
});

test('a file is indexed only while it is shown, and never from a protected field', async () => {
  const { editor } = site;
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>');
  const picture = async (name: string) =>
    editor.publishAsset(await editor.upload(name, 'image/svg+xml', svg));
  const [thumbnail, secret, common] = await Promise.all(
    ['thumbnail.svg', 'secret.svg', 'common.svg', 'unclaimed.svg'].map(picture),
  );
  // Its type has a protected field too, though not this one.
  const webinar = await editor.publish('mediaItem', {
    mediaType: 'Webinar',
    title: 'Foam',
    thumbnail: link(thumbnail!),
  });
  await editor.publish('document', { name: 'Sheet', files: [link(secret!)] });
  for (let count = 0; count < 11; count++) await editor.publish('card', { file: link(common!) });
  const files = defineAssetIndex({
    name: 'files',
    settings,
    record: ({ fileName }) => ({ name: fileName }),
  });
  const names = async () => (await files.search()).hits.map(({ name }) => name).sort();
  const job = await indexing([files]);
  await rebuild(job);
  expect(await names()).toEqual(['common.svg', 'thumbnail.svg']);

  await editor.unpublish(webinar);
  const item = { id: webinar.sys.id, type: 'mediaItem' };
  await new Follower(job, () => {}).hear(new Map([[`Entry ${item.id}`, item]]));
  expect(await names()).toEqual(['common.svg']);
});
