import type { ContentSource } from '../../../monomer/engine/content/source';
import type { RouteStore } from '../../../monomer/engine/routing/route-store';
import type { IndexingJob } from '../../../monomer/engine/search-client';
import type { IndexName } from '../indexes';
import { assets } from './assets';
import { Cms } from './cms';
import { documents } from './documents';
import { medias } from './medias';
import { pages } from './pages';
import { products } from './products';
import type { Changes } from './publications';
import { Context, type Source } from './source';
import { idsIn, write } from './writes';

export const sources: readonly Source[] = [products, documents, medias, pages, assets];

export interface Indexing extends IndexingJob, Pick<ContentSource, 'client'> {
  routes: RouteStore;
}

const idsPerFilter = 500;
const writesPerBatch = 1000;

export function inChunks<Item>(items: readonly Item[], size: number): Item[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, index) => items.slice(index * size, (index + 1) * size));
}

export async function openContext({ connection, client, routes }: Indexing): Promise<Context> {
  const { table, isStale } = await routes.current();
  if (isStale) throw new Error('The CMS cannot be reached.');
  return new Context(new Cms(connection, client), table);
}

/** The index is asked, since the CMS cannot tell what links to an entry that is gone. */
async function dependants(indexing: Indexing, source: Source, ids: string[]): Promise<string[]> {
  const found: string[][] = [];
  for (const chunk of inChunks(ids, idsPerFilter)) {
    const facetFilters = [chunk.map((id) => `links:${id.replace(/^-/, '\\-')}`)];
    found.push(await idsIn(indexing, source.index, { facetFilters }));
  }
  return found.flat();
}

/** Makes these records anew, and takes out those that the source no longer gives. */
export async function rewrite(
  source: Source,
  ids: readonly string[],
  indexing: Indexing,
  context: Context,
): Promise<void> {
  const { index, subset } = source;
  for (const chunk of inChunks(ids, writesPerBatch)) {
    const made = await source.records(chunk, context);
    const byId = new Map(made.map((record) => [record.objectID, record]));
    const writes = chunk.map((objectID) => ({ objectID, record: byId.get(objectID) }));
    await write(indexing, index, writes);
    if (!subset) continue;
    const some = writes.map(({ objectID, record }) =>
      record && subset.holds(record) ? { objectID, record } : { objectID },
    );
    await write(indexing, subset.index, some);
  }
}

export function idsFor({ types }: Source, items: Changes): string[] {
  return [...items.values()].filter(({ type }) => types.includes(type)).map(({ id }) => id);
}

/** Makes again every record that the changes touch, and gives the indexes that were written. */
export async function follow(changes: Changes, indexing: Indexing): Promise<IndexName[]> {
  const changed = [...changes.values()].map(({ id }) => id);
  const written: IndexName[] = [];
  let context: Context | undefined;
  for (const source of sources) {
    const ids = new Set([
      ...idsFor(source, changes),
      ...(await dependants(indexing, source, changed)),
    ]);
    if (ids.size === 0) continue;
    context ??= await openContext(indexing);
    await rewrite(source, [...ids], indexing, context);
    written.push(source.index);
  }
  return written;
}
