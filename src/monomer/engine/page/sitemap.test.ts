import { expect, test } from 'vitest';
import config from '../../../site.config';
import { RouteTable } from '../routing/route-table';
import { sitemapOf } from './sitemap';

const row = (id: string, slug: string) => ({
  __typename: '',
  sys: { id },
  slug0: slug,
  slug1: slug,
  slug2: slug,
});

const table = new RouteTable(
  config,
  new Map([
    ['page', [row('a', 'r&d'), row('b', 'about')]],
    ['loggedAreaPage', [row('c', 'home')]],
  ]),
);

async function addresses(part: string | null, perFile?: number) {
  const xml = await sitemapOf(table, 'https://x.example', part, perFile).text();
  return [...xml.matchAll(/<loc>https:\/\/x.example(.*?)<\/loc>/g)].map(([, path]) => path);
}

test('lists public pages only, encoded', async () => {
  expect(table.byPath.has('/es/user/home')).toBe(true);
  expect(await addresses(null)).toEqual([
    '/r%26d',
    '/es/r%26d',
    '/en/r%26d',
    '/about',
    '/es/about',
    '/en/about',
  ]);
});

test('becomes an index when it outgrows a file, and loses no address', async () => {
  expect(await addresses(null, 4)).toEqual(['/sitemap.xml?part=1', '/sitemap.xml?part=2']);
  expect([...(await addresses('1', 4)), ...(await addresses('2', 4))]).toEqual(
    await addresses(null),
  );
  expect(sitemapOf(table, '', '3', 4).status).toBe(404);
});
