// What the CMS has published, by version. Two of these tell what changed, with no clock to trust.
import { parse } from 'graphql';
import { z } from 'zod';
import { model } from '../../../../codegen/generated/model';
import { contentLimits } from '../../../monomer/shared/content-limits';
import { splitIds } from '../../../monomer/engine/content/batches';
import { roomForIds, type ContentClient } from '../../../monomer/engine/content/client';
import { contentTypeOf } from '../../../monomer/engine/content/model';

type Client = Pick<ContentClient, 'query'>;

export interface Item {
  id: string;
  /** An entry's content type, or "asset". */
  type: string;
}

/** By `keyOf`. */
export type Changes = Map<string, Item>;
export type Publications = Map<string, Item & { publishedVersion: number; publishedAt: string }>;

/** An entry and an asset may have the same id. */
export function keyOf({ id, type }: Item): string {
  return `${type === 'asset' ? 'Asset' : 'Entry'} ${id}`;
}

const selection = 'total items { __typename sys { id publishedVersion publishedAt } }';

const lists = ['entryCollection', 'assetCollection'].map((collection) => ({
  holdsAssets: collection === 'assetCollection',
  all: parse(`query IndexVersions($skip: Int!, $limit: Int!) {
    list: ${collection}(skip: $skip, limit: $limit, order: [sys_id_ASC]) { ${selection} }
  }`),
  some: parse(`query IndexVersionsOf($ids: [String]) {
    list: ${collection}(limit: ${contentLimits.defaultPageSize}, where: { sys: { id_in: $ids } }) { ${selection} }
  }`),
}));

const newest = parse(`query IndexNewest {
  entryCollection(limit: 20, order: [sys_publishedAt_DESC]) { ${selection} }
  assetCollection(limit: 20, order: [sys_publishedAt_DESC]) { ${selection} }
}`);

const node = z.object({
  __typename: z.string(),
  sys: z.object({ id: z.string(), publishedVersion: z.number(), publishedAt: z.string() }),
});
const reply = z.object({ list: z.object({ total: z.number(), items: z.array(node.nullable()) }) });

/** Gives the length of the whole list. */
function gather(found: Publications, data: unknown): number {
  const { total, items } = reply.parse(data).list;
  for (const { __typename, sys } of items.filter((item) => item !== null)) {
    const type = __typename === 'Asset' ? 'asset' : (contentTypeOf(model, __typename) ?? '');
    found.set(keyOf({ ...sys, type }), { ...sys, type });
  }
  return total;
}

export async function readPublications(client: Client): Promise<Publications> {
  const found: Publications = new Map();
  const limit = contentLimits.maxPageSize;
  for (const { all } of lists) {
    for (let skip = 0, total = 1; skip < total; skip += limit) {
      total = gather(found, (await client.query(all, { skip, limit })).data);
    }
  }
  return found;
}

export async function publicationsOf(changes: Changes, client: Client): Promise<Publications> {
  const found: Publications = new Map();
  for (const { some, holdsAssets } of lists) {
    const own = [...changes.values()].filter(({ type }) => (type === 'asset') === holdsAssets);
    const ids = own.map(({ id }) => id);
    if (ids.length === 0) continue;
    for (const batch of splitIds(ids, contentLimits.defaultPageSize, roomForIds(some))) {
      gather(found, (await client.query(some, { ids: batch })).data);
    }
  }
  return found;
}

/** One small query, whose answer changes with nearly any publication. */
export async function glance(client: Client): Promise<string> {
  return JSON.stringify((await client.query(newest)).data);
}

/** What came, went or changed. An entry can make a file public or protected, so it brings them all. */
export function changesBetween(before: Publications, now: Publications): Changes {
  const stamp = (item?: { publishedVersion: number; publishedAt: string }): string =>
    `${item?.publishedVersion} ${item?.publishedAt}`;
  const changed = [...before, ...now].filter(
    ([key]) => stamp(before.get(key)) !== stamp(now.get(key)),
  );
  const hasEntry = changed.some(([, { type }]) => type !== 'asset');
  const assets = hasEntry ? [...now].filter(([, { type }]) => type === 'asset') : [];
  return new Map([...changed, ...assets]);
}
