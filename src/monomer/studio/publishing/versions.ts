// The CMS keeps a snapshot of an entry each time that it is published. A version of a page is one
// of its own snapshots, with each of its blocks as that was published at the time. Products and
// other entries that it only refers to have a history of their own.
import type { Studio } from '../context';
import { ApiError, readAll, type Api } from '../data/api';
import {
  keyOf,
  pathOf,
  refsIn,
  statusOf,
  type Entity,
  type Fields,
  type Ref,
} from '../data/entities';
import type { Item } from '../store/draft';
import { referenceTest } from '../store/parts';
import { loadTree } from '../store/tree';
import { differencesOf, type Difference } from './differences';

export interface Version {
  sys: { id: string; createdAt: string };
  snapshot: Entity;
}

export interface Comparison {
  item: Item;
  differences: Difference[];
}

/** Newest first. A hosted space keeps them in its `master` environment only. */
export async function versionsOf(api: Api, ref: Ref): Promise<Version[]> {
  const versions = await readAll<Version>(api, `${pathOf(ref)}/snapshots`).catch(
    (error: unknown) => {
      if (error instanceof ApiError && [400, 403, 404, 422].includes(error.status)) return [];
      throw error;
    },
  );
  const number = ({ snapshot: { sys } }: Version): number => sys.publishedVersion ?? 0;
  const time = ({ sys }: Version): number => Date.parse(sys.createdAt);
  return versions.toSorted((one, other) => number(other) - number(one) || time(other) - time(one));
}

async function fieldsAt(item: Item, time: number, api: Api): Promise<Fields> {
  const { sys, fields = {} } = item.entity;
  if (statusOf(item.entity) === 'published' && Date.parse(sys.publishedAt ?? '') <= time)
    return fields;
  const versions = await versionsOf(api, item);
  // A child that was first published just after its page belongs to that version too.
  const version =
    versions.find(({ sys: { createdAt } }) => Date.parse(createdAt) <= time) ?? versions.at(-1);
  return version ? (version.snapshot.fields ?? {}) : item.fields;
}

/** How the entries of a version differ from what is being edited now. */
export async function compareWith(
  root: Item,
  version: Version,
  { api, store, space }: Studio,
): Promise<Comparison[]> {
  const time = Date.parse(version.sys.createdAt);
  await loadTree(root, store, space, { refresh: true });
  const seen = new Set([keyOf(root)]);
  const isReference = referenceTest({ ...root, fields: version.snapshot.fields ?? {} }, space);

  const compare = async (item: Item, fields: Fields): Promise<Comparison[]> => {
    const links = refsIn(fields).filter((ref) => !seen.has(keyOf(ref)) && seen.add(keyOf(ref)));
    await store.load(links);
    const children = links
      .flatMap((ref) => store.get(ref) ?? [])
      .filter((child) => child.kind === 'Entry' && !isReference(child.entity))
      .filter(({ entity }) => statusOf(entity) !== 'archived');
    const below = await Promise.all(
      children.map(async (child) => compare(child, await fieldsAt(child, time, api))),
    );
    return [{ item, differences: differencesOf(item, fields, space) }, ...below.flat()];
  };
  const all = await compare(root, version.snapshot.fields ?? {});
  return all.filter(({ differences }) => differences.length > 0);
}
