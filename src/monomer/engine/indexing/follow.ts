import { inChunks } from '../../shared/chunks';
import { BulkClient } from './bulk-client';
import { namesOf, typesOf, type DeclaredIndex } from './declaration';
import type { Run } from './entry-reading';
import type { Indexing } from './job';
import type { Changes, Item } from './publications';
import { recordMaker } from './records';
import { idsIn, write } from './writes';

const idsPerFilter = 500;
const recordsPerBatch = 500;

export async function openRun(indexing: Indexing): Promise<Run> {
  const { table, isStale } = await indexing.routes.current();
  if (isStale) throw new Error('The CMS cannot be reached.');
  return { ...indexing, client: new BulkClient(indexing.client), routes: table };
}

/** The index is asked, since the CMS cannot tell what links to an entry that is gone. */
async function dependants(indexing: Indexing, index: string, ids: string[]): Promise<string[]> {
  const found: string[][] = [];
  for (const chunk of inChunks(ids, idsPerFilter)) {
    const facetFilters = [chunk.map((id) => `links:${id.replace(/^-/, '\\-')}`)];
    found.push(await idsIn(indexing, index, { facetFilters }));
  }
  return found.flat();
}

/** Makes these records anew, and takes out those that the index no longer gives. */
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
    // A record does not say which of the index's types it is of.
    const items = typesOf(index).flatMap((type) => chunk.map((id): Item => ({ id, type })));
    const byId = new Map((await records(items)).map((record) => [record.objectID, record]));
    const writes = chunk.map((objectID) => ({ objectID, record: byId.get(objectID) }));
    await write(indexing, index.name, writes);
    for (const subset of index.subsets ?? []) {
      const some = writes.map(({ objectID, record }) =>
        record && subset.holds(record) ? { objectID, record } : { objectID },
      );
      await write(indexing, subset.name, some);
    }
  }
}

export function idsFor(index: DeclaredIndex, items: Changes): string[] {
  const types = typesOf(index);
  return [...items.values()].filter(({ type }) => types.includes(type)).map(({ id }) => id);
}

/** Makes again every record that the changes touch, and gives the indexes that were written. */
export async function follow(changes: Changes, indexing: Indexing): Promise<string[]> {
  const changed = [...changes.values()].map(({ id }) => id);
  const written: string[] = [];
  let run: Run | undefined;
  for (const index of indexing.indexes) {
    const ids = new Set([
      ...idsFor(index, changes),
      ...(await dependants(indexing, index.name, changed)),
    ]);
    if (ids.size === 0) continue;
    run ??= await openRun(indexing);
    await rewrite(index, [...ids], indexing, run);
    written.push(...namesOf(index));
  }
  return written;
}
