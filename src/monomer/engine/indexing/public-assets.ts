// Which files an index may name.
import { parse } from 'graphql';
import { z } from 'zod';
import { contentLimits } from '../../shared/content-limits';
import { readPages, type ListPage, type Paging } from '../../shared/paging';
import { splitIds } from '../content/batches';
import { roomForIds } from '../content/client';
import { contentTypeOf } from '../content/model';
import { batchReply, linksOf, totalOf } from '../content/replies';
import { EntryReading, type Run } from './entry-reading';
import type { Item } from './publications';

/** Nearly every file has few owners. The others are read again, one at a time. */
const firstOwners = 10;

const ownersQuery = parse(`query IndexAssetOwners(
  $ids: [String], $count: Int, $locales: [String], $skip: Int, $limit: Int
) {
  batch: assetCollection(limit: $count, where: { sys: { id_in: $ids } }) {
    items {
      sys { id }
      linkedFrom(allowedLocales: $locales) {
        entryCollection(skip: $skip, limit: $limit) { total items { __typename sys { id } } }
      }
    }
  }
}`);

const linkedFrom = z.object({ entryCollection: z.unknown() });

async function readOwners(
  { client, config, model }: Run,
  ids: string[],
  paging: Paging,
): Promise<Map<string, Required<ListPage<Item>>>> {
  const locales = config.locales.map(({ code }) => code);
  const { data } = await client.query(ownersQuery, { ids, count: ids.length, locales, ...paging });
  return new Map(
    batchReply.parse(data).batch.items.map((asset) => {
      const list = linkedFrom.parse(asset.linkedFrom).entryCollection;
      const items = linksOf(list).map(({ __typename, sys }) => ({
        id: sys.id,
        type: contentTypeOf(model, __typename) ?? '',
      }));
      return [asset.sys.id, { items, total: totalOf(list) }];
    }),
  );
}

/** By asset, the published entries that link to it in any field. */
async function ownersOf(run: Run, ids: readonly string[]): Promise<Map<string, readonly Item[]>> {
  const owners = new Map<string, readonly Item[]>();
  const { defaultPageSize, maxPageSize } = contentLimits;
  // The locales' codes need room too.
  const room = roomForIds(ownersQuery) - JSON.stringify(run.config.locales).length;
  for (const batch of splitIds(ids, defaultPageSize, room)) {
    for (const [id, first] of await readOwners(run, batch, { skip: 0, limit: firstOwners })) {
      const page = async (paging: Paging): Promise<ListPage<Item>> =>
        (await readOwners(run, [id], paging)).get(id) ?? { items: [] };
      const isWhole = first.total <= firstOwners;
      owners.set(id, isWhole ? first.items : await readPages(page, { limit: maxPageSize }));
    }
  }
  return owners;
}

/** The CMS does not say which field links, so these entries' public fields are read. */
async function shownBy(run: Run, entries: readonly Item[]): Promise<Map<string, string[]>> {
  const reads = Object.entries(run.model).map(([id, { fields }]) => {
    const holdsAssets = (name: string): boolean => /^(asset|richText)/.test(fields[name] ?? '');
    return [id, Object.keys(fields).filter(holdsAssets)] as const;
  });
  const lists = Object.fromEntries(reads);
  const some = entries.filter(({ type }) => lists[type]?.length);
  const read = await new EntryReading(run, lists).read(some);
  return new Map(Array.from(read, ({ id, links }) => [id, links]));
}

/**
 * The assets that a published entry shows and that none holds in a protected field alone, each with
 * one such entry. A file that nothing shows yet may be meant for a protected field, so it waits.
 */
export async function publicAssets(run: Run, ids: readonly string[]): Promise<Map<string, string>> {
  const guarded = (run.config.protectedFields ?? []).map((pattern) => pattern.split('.')[0]);
  const isGuarded = ({ type }: Item): boolean => guarded.includes(type) || guarded.includes('*');
  const owners = await ownersOf(run, ids);
  const shown = await shownBy(run, [...owners.values()].flat().filter(isGuarded));
  const found = new Map<string, string>();
  for (const [id, entries] of owners) {
    const [first] = entries.map((entry) => entry.id).sort();
    const isOpen = entries.filter(isGuarded).every((entry) => shown.get(entry.id)?.includes(id));
    if (first && isOpen) found.set(id, first);
  }
  return found;
}
