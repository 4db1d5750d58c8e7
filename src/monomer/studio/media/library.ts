// The whole media library, and what uses each file of it.
import pMap from 'p-map';
import { linkTypeOf, type ContentType } from '../../shared/content-type';
import type { Release } from '../../shared/releases';
import type { Studio } from '../context';
import { ApiError, readAll, type Api, type RequestOptions } from '../data/api';
import { refsIn, statusOf, type Entity } from '../data/entities';
import { readWhole } from '../data/read-whole';
import { readable, type Space } from '../data/space';
import { servedPath } from '../fields/asset-thumbnail';
import { fileOf, textOf, type AssetFile } from '../fields/values';
import { readChanges } from '../releases/data';

const concurrency = 4;

/** The ids of the entries that use each asset. */
export type Uses = ReadonlyMap<string, ReadonlySet<string>>;

export async function readAssets({ api }: Studio): Promise<Entity[]> {
  const assets = await readWhole<Entity>(api, '/assets');
  return assets.filter((asset) => statusOf(asset) !== 'archived');
}

export function fileIn(asset: Entity, space: Space): AssetFile | undefined {
  return fileOf(space.valueOf(readable(asset), 'file'));
}

export function lacksAltText(asset: Entity, space: Space): boolean {
  const isPicture = fileIn(asset, space)?.contentType.startsWith('image/') ?? false;
  return isPicture && !textOf(space.valueOf(readable(asset), 'description')).trim();
}

/** Linked or embedded, or typed as an address. */
function assetsIn({ fields = {} }: Entity): string[] {
  const linked = refsIn(fields).filter(({ kind }) => kind === 'Asset');
  const typed = JSON.stringify(fields).matchAll(/\/([\w.-]+)\/[\da-f]{32}\//g);
  return [...linked.map(({ id }) => id), ...[...typed].map(([, id = '']) => id)];
}

function queryFor({ sys, fields }: ContentType): RequestOptions['query'][] {
  const holders = fields.filter((each) => each.type === 'RichText' || linkTypeOf(each) === 'Asset');
  const select = ['sys.id', ...holders.map(({ id }) => `fields.${id}`)].join();
  return holders.length > 0 ? [{ content_type: sys.id, select }] : [];
}

/** A schedule's frozen copy is a release too. */
async function copiesInReleases(api: Api): Promise<Entity[]> {
  const open = await readAll<Release>(api, '/releases', { 'sys.status': 'active' });
  const changes = await pMap(open, ({ sys }) => readChanges(api, sys.id), { concurrency });
  return changes.flat().flatMap(({ after }) => (after.sys.type === 'Asset' ? [] : after));
}

export async function readUses({ api, outside = api, space, can }: Studio): Promise<Uses> {
  const queries = [...space.contentTypes.flatMap(queryFor), { query: 'assets' }];
  const reads = ['/entries', '/public/entries'].flatMap((path) =>
    queries.map((query) => () => readWhole<Entity>(outside, path, undefined, query)),
  );
  if (can.releases) reads.push(() => copiesInReleases(outside));
  const uses = new Map<string, Set<string>>();
  for (const entry of (await pMap(reads, (read) => read(), { concurrency })).flat()) {
    for (const id of assetsIn(entry)) uses.set(id, (uses.get(id) ?? new Set()).add(entry.sys.id));
  }
  return uses;
}

function alike<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return [...groups].flatMap(([key, group]) => (key && group.length > 1 ? [group] : []));
}

/** Every CMS makes a file's ETag from its bytes. */
async function digestOf(file: AssetFile, space: Space): Promise<string> {
  const path = servedPath(file, space.manifest.assetOrigins);
  if (!path) return crypto.randomUUID();
  const reply = await fetch(path, { method: 'HEAD', redirect: 'manual' }).catch(() => {
    throw new ApiError(0);
  });
  if (reply.status === 429 || reply.status >= 500) throw new ApiError(reply.status);
  return (reply.ok && reply.headers.get('etag')) || crypto.randomUUID();
}

/** The groups of assets whose files are the same, byte for byte, in every language. */
export async function findDuplicates(assets: readonly Entity[], space: Space): Promise<Entity[][]> {
  const filesOf = (asset: Entity): AssetFile[] =>
    space.locales.flatMap(({ code }) => fileOf(space.valueOf(readable(asset), 'file', code)) ?? []);
  const sizesOf = (asset: Entity): string =>
    filesOf(asset)
      .map(({ details }) => details?.size)
      .join('/');
  const suspects = alike(assets, sizesOf).flat();
  const files = new Map(suspects.flatMap(filesOf).map((file) => [file.url, file]));
  const digests = new Map(
    await pMap(files, async ([url, file]) => [url, await digestOf(file, space)] as const, {
      concurrency,
    }),
  );
  return alike(suspects, (asset) =>
    filesOf(asset)
      .map(({ url }) => digests.get(url))
      .join(),
  );
}
