import { afterAll, expect, test } from 'vitest';
import { link } from '../../../../tests/support/editor';
import { startPublishing } from '../../../../tests/support/publishing';
import { statusOf } from '../data/entities';
import { readFilters } from './list-query';
import { readList } from './read-list';

const site = await startPublishing();
afterAll(() => site.close());
const { editor } = site;
const ana = site.editorNamed('Ana');
const { type } = ana;

async function listed(address: string, { studio } = ana) {
  const { items, total, changedWithin } = await readList(
    studio,
    'Entry',
    readFilters(new URLSearchParams(address)),
    ['page'],
  );
  const rows = items.map((entry) => [
    entry.fields?.title?.['pt-BR'],
    changedWithin.has(entry.sys.id) ? 'changed' : statusOf(entry),
  ]);
  return { total, rows: Object.fromEntries(rows) };
}

async function pageOf(title: string, card: Parameters<typeof editor.unpublish>[0]) {
  return editor.page([await editor.cardBlock('simple card grid', [card])], { title });
}

test('a page is Changed when one of its blocks or pictures is, and the filter agrees', async () => {
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>');
  const picture = await editor.publishAsset(await editor.upload('dot.svg', 'image/svg+xml', svg));
  const [card, withdrawn] = [await editor.publish('card', {}), await editor.publish('card', {})];
  const product = await editor.publish('product', { productType: 'Product', productName: 'Gum' });
  await pageOf('card', card);
  await pageOf('picture', await editor.publish('card', { icon: link(picture) }));
  await pageOf('product', product);
  await pageOf('withdrawn', withdrawn);
  const own = await editor.page([], { title: 'own' });
  expect(await listed('status=changed')).toEqual({ total: 0, rows: {} });

  await type(card, 'title', 'Edited');
  await type(picture, 'description', 'Edited');
  await type(product, 'productName', 'Edited');
  await type(own, 'seoTitle', 'Edited');
  await editor.unpublish(withdrawn);
  const changed = { card: 'changed', picture: 'changed', own: 'changed' };
  const published = { product: 'published', withdrawn: 'published' };
  expect((await listed('')).rows).toEqual({ ...changed, ...published });
  expect(await listed('status=changed')).toEqual({ total: 3, rows: changed });
  expect(await listed('status=published')).toEqual({ total: 2, rows: published });
  expect((await listed('status=changed&q=picture')).rows).toEqual({ picture: 'changed' });
});

test('more pages take no more requests, and the filter has further pages', async () => {
  const count = async (address: string) => {
    const reader = site.editorNamed('Bia');
    await listed(address, reader);
    return reader.requests.length;
  };
  const before = [await count(''), await count('status=changed')];
  const shared = await editor.publish('card', {});
  for (let page = 0; page < 25; page++) await pageOf(`many ${page}`, shared);
  await type(shared, 'title', 'Edited');
  expect(await count('')).toBeLessThanOrEqual(before[0]!);
  expect(await count('status=changed')).toBe(before[1]);
  const second = await listed('status=changed&q=many&page=2');
  expect([second.total, Object.values(second.rows)]).toEqual([25, ['changed']]);
});
