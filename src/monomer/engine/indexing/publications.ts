// What the CMS has published, by version. Two of these tell what changed, with no clock to trust.
import { parse } from 'graphql';
import { z } from 'zod';
import { contentLimits } from '../../shared/content-limits';
import { readPages, type ListPage } from '../../shared/paging';
import { splitIds } from '../content/batches';
import { roomForIds } from '../content/client';
import { contentTypeOf } from '../content/model';
import type { ContentSource } from '../content/source';
import { assetType } from './declaration';

type Cms = Pick<ContentSource, 'client' | 'model'>;

export interface Item {
  id: string;
  /** An entry's content type, or `assetType`. */
  type: string;
}

/** By `keyOf`. */
export type Changes = Map<string, Item>;
export type Publications = Map<string, Item & { publishedVersion: number; publishedAt: string }>;

/** An entry and an asset may have the same id. */
export function keyOf({ id, type }: Item): string {
  return `${type === assetType ? 'Asset' : 'Entry'} ${id}`;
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

type Node = z.infer<typeof node> | null;

function gather(found: Publications, nodes: readonly Node[], { model }: Cms): void {
  for (const { __typename, sys } of nodes.filter((item) => item !== null)) {
    const type = __typename === 'Asset' ? assetType : (contentTypeOf(model, __typename) ?? '');
    found.set(keyOf({ ...sys, type }), { ...sys, type });
  }
}

async function ask(
  { client }: Cms,
  ...request: Parameters<Cms['client']['query']>
): Promise<ListPage<Node>> {
  return reply.parse((await client.query(...request)).data).list;
}

export async function readPublications(cms: Cms): Promise<Publications> {
  const found: Publications = new Map();
  const options = { limit: contentLimits.maxPageSize, keyOf: (item: Node) => item?.sys.id };
  for (const { all } of lists) {
    gather(found, await readPages((paging) => ask(cms, all, { ...paging }), options), cms);
  }
  return found;
}

export async function publicationsOf(changes: Changes, cms: Cms): Promise<Publications> {
  const found: Publications = new Map();
  for (const { some, holdsAssets } of lists) {
    const own = [...changes.values()].filter(({ type }) => (type === assetType) === holdsAssets);
    const ids = own.map(({ id }) => id);
    if (ids.length === 0) continue;
    for (const batch of splitIds(ids, contentLimits.defaultPageSize, roomForIds(some))) {
      gather(found, (await ask(cms, some, { ids: batch })).items, cms);
    }
  }
  return found;
}

/** One small query, whose answer changes with nearly any publication. */
export async function glance({ client }: Cms): Promise<string> {
  return JSON.stringify((await client.query(newest)).data);
}

/** What came, went or changed. An entry can make a file public or protected, so it brings them all. */
export function changesBetween(before: Publications, now: Publications): Changes {
  const stamp = (item?: { publishedVersion: number; publishedAt: string }): string =>
    `${item?.publishedVersion} ${item?.publishedAt}`;
  const changed = [...before, ...now].filter(
    ([key]) => stamp(before.get(key)) !== stamp(now.get(key)),
  );
  const hasEntry = changed.some(([, { type }]) => type !== assetType);
  const assets = hasEntry ? [...now].filter(([, { type }]) => type === assetType) : [];
  return new Map([...changed, ...assets]);
}
