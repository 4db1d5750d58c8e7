import { follow, idsFor, inChunks, openContext, rewrite, sources, type Indexing } from './follow';
import { changesBetween, readPublications, type Publications } from './publications';
import type { Context, Source } from './source';
import { claim, noteProgress } from './state';
import { idsIn, write } from './writes';

const recordsPerStep = 1000;
const reportEveryMilliseconds = 2000;

async function removeOthers(source: Source, ids: string[], indexing: Indexing): Promise<void> {
  const wanted = new Set(ids);
  for (const index of source.subset ? [source.index, source.subset.index] : [source.index]) {
    const others = (await idsIn(indexing, index)).filter((id) => !wanted.has(id));
    const writes = others.map((objectID) => ({ objectID }));
    for (const chunk of inChunks(writes, recordsPerStep)) await write(indexing, index, chunk);
  }
}

async function fill(
  source: Source,
  ids: string[],
  indexing: Indexing,
  context: Context,
): Promise<void> {
  let reported = Date.now();
  for (const [step, chunk] of inChunks(ids, recordsPerStep).entries()) {
    if (Date.now() - reported > reportEveryMilliseconds) {
      indexing.report(`Indexing ${source.index}: ${step * recordsPerStep} of ${ids.length}`);
      reported = Date.now();
    }
    await rewrite(source, chunk, indexing, context);
  }
  for (const index of source.subset ? [source.index, source.subset.index] : [source.index]) {
    const indexName = indexing.prefix + index;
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
  const before = await readPublications(indexing.client);
  const context = await openContext(indexing);
  await claim(indexing);
  // What was withdrawn goes first.
  for (const source of sources) await removeOthers(source, idsFor(source, before), indexing);
  for (const source of sources) await fill(source, idsFor(source, before), indexing, context);

  // Another process may have written a newer record, which this one then wrote over.
  const now = await readPublications(indexing.client);
  await follow(changesBetween(before, now), indexing);
  await noteProgress(indexing, now);
  return now;
}
