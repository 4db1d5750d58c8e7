import { inChunks } from '../../shared/chunks';
import { namesOf, type DeclaredIndex } from './declaration';
import type { Run } from './entry-reading';
import { follow, idsFor, openRun, rewrite } from './follow';
import type { Indexing } from './job';
import { changesBetween, readPublications, type Publications } from './publications';
import { claim, noteProgress } from './state';
import { idsIn, write } from './writes';

const removalsPerBatch = 1000;
const reportEveryMilliseconds = 2000;

async function removeOthers(
  index: DeclaredIndex,
  ids: string[],
  indexing: Indexing,
): Promise<void> {
  const wanted = new Set(ids);
  for (const name of namesOf(index)) {
    const others = (await idsIn(indexing, name)).filter((id) => !wanted.has(id));
    const writes = others.map((objectID) => ({ objectID }));
    for (const chunk of inChunks(writes, removalsPerBatch)) await write(indexing, name, chunk);
  }
}

async function fill(
  index: DeclaredIndex,
  ids: string[],
  indexing: Indexing,
  run: Run,
): Promise<void> {
  let reported = Date.now();
  await rewrite(index, ids, indexing, run, (done) => {
    if (Date.now() - reported <= reportEveryMilliseconds) return;
    indexing.report(`Indexing ${index.name}: ${done} of ${ids.length}`);
    reported = Date.now();
  });
  for (const name of namesOf(index)) {
    const indexName = indexing.prefix + name;
    const { nbHits } = await indexing.search.searchSingleIndex({
      indexName,
      searchParams: { hitsPerPage: 0 },
    });
    indexing.report(`Indexed ${indexName}: ${nbHits}`);
  }
}

/**
 * Writes every record in place, since a plan may have no room for a second index. Gives the content
 * that the indexes then reflect.
 */
export async function rebuild(indexing: Indexing): Promise<Publications> {
  const { indexes } = indexing;
  const before = await readPublications(indexing);
  const run = await openRun(indexing);
  await claim(indexing);
  // What was withdrawn goes first.
  for (const index of indexes) await removeOthers(index, idsFor(index, before), indexing);
  for (const index of indexes) await fill(index, idsFor(index, before), indexing, run);

  // Another process may have written a newer record, which this one then wrote over.
  const now = await readPublications(indexing);
  await follow(changesBetween(before, now), indexing);
  await noteProgress(indexing, now);
  return now;
}
