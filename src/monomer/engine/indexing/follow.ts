import { inChunks } from '../../shared/chunks';
import { BulkClient } from './bulk-client';
import { namesOf, typesOf, type DeclaredIndex } from './declaration';
import type { Run } from './entry-reading';
import type { Indexing } from './job';
import type { Changes, Item } from './publications';
import { recordMaker, type RecordMaker } from './records';
import { idsIn, write, writeTogether, type Write } from './writes';

const idsPerFilter = 500;
const recordsPerBatch = 500;
const recordsAtOnce = 5000;

export async function openRun(indexing: Indexing): Promise<Run> {
  const { table, isStale } = await indexing.routes.current();
  if (isStale) throw new Error('The CMS cannot be reached.');
  return { ...indexing, client: new BulkClient(indexing.client), routes: table };
}

/** The index is asked, since the CMS cannot tell what links to an entry that is gone. */
export async function dependants(
  indexing: Pick<Indexing, 'search' | 'prefix'>,
  index: string,
  ids: string[],
): Promise<string[]> {
  const found: string[][] = [];
  for (const chunk of inChunks(ids, idsPerFilter)) {
    const facetFilters = [chunk.map((id) => `links:${id.replace(/^-/, '\\-')}`)];
    found.push(await idsIn(indexing, index, { facetFilters }));
  }
  return found.flat();
}

/** What makes these records anew, in the index and its subsets. One that it no longer gives goes. */
export async function writesFor(
  index: DeclaredIndex,
  ids: readonly string[],
  records: RecordMaker,
): Promise<Map<string, Write[]>> {
  const writes: Write[] = [];
  for (const chunk of inChunks(ids, recordsPerBatch)) {
    // A record does not say which of the index's types it is of.
    const items = typesOf(index).flatMap((type) => chunk.map((id): Item => ({ id, type })));
    const byId = new Map((await records(items)).map((record) => [record.objectID, record]));
    writes.push(...chunk.map((objectID) => ({ objectID, record: byId.get(objectID) })));
  }
  const subsets = (index.subsets ?? []).map((subset): [string, Write[]] => [
    subset.name,
    writes.map(({ objectID, record }) =>
      record && subset.holds(record) ? { objectID, record } : { objectID },
    ),
  ]);
  return new Map([[index.name, writes], ...subsets]);
}

/** Writes these records anew, a batch at a time. */
export async function rewrite(
  index: DeclaredIndex,
  ids: readonly string[],
  indexing: Indexing,
  run: Run,
  onProgress?: (done: number) => void,
): Promise<void> {
  const records = recordMaker(index, run, indexing.report);
  for (const [step, chunk] of inChunks(ids, recordsPerBatch).entries()) {
    onProgress?.(step * recordsPerBatch);
    for (const [name, writes] of await writesFor(index, chunk, records))
      await write(indexing, name, writes);
  }
}

export function idsFor(index: DeclaredIndex, items: Changes): string[] {
  const types = typesOf(index);
  return [...items.values()].filter(({ type }) => types.includes(type)).map(({ id }) => id);
}

/**
 * Makes again every record that the changes touch, and gives the indexes that were written. They all
 * change at one moment, unless there are more records than memory should hold.
 */
export async function follow(changes: Changes, indexing: Indexing): Promise<string[]> {
  const changed = [...changes.values()].map(({ id }) => id);
  const touched = new Map<DeclaredIndex, string[]>();
  for (const index of indexing.indexes) {
    const ids = new Set([
      ...idsFor(index, changes),
      ...(await dependants(indexing, index.name, changed)),
    ]);
    if (ids.size > 0) touched.set(index, [...ids]);
  }
  if (touched.size === 0) return [];

  const run = await openRun(indexing);
  if ([...touched.values()].flat().length > recordsAtOnce) {
    for (const [index, ids] of touched) await rewrite(index, ids, indexing, run);
  } else {
    const all: [string, Write[]][] = [];
    for (const [index, ids] of touched) {
      all.push(...(await writesFor(index, ids, recordMaker(index, run, indexing.report))));
    }
    await writeTogether(indexing, new Map(all));
  }
  return [...touched.keys()].flatMap(namesOf);
}
