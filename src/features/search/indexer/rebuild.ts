import type { IndexingJob, SearchClient } from '../../../engine/search-client';
import { indexNames, indexSettings, replicasOf } from '../indexes';
import type { Cms } from './cms';
import { connect } from './connect';
import { follow, inChunks, openContext, sources, spread, type Changes } from './follow';
import type { IndexRecord } from './source';
import { buildName, writeNote } from './state';

const recordsPerStep = 1000;
const reportEveryMilliseconds = 2000;

/** What records are made from, besides the entries that they stand for. */
const linkedTypes = ['taxonomyTerm', 'ingredientLine'];

async function configure(search: SearchClient): Promise<void> {
  for (const indexName of indexNames) {
    const replicas = replicasOf(indexName);
    const own = { ...indexSettings[indexName], replicas: replicas.map(([name]) => name) };
    for (const [name, settings] of [[indexName, own] as const, ...replicas]) {
      const { taskID } = await search.setSettings({ indexName: name, indexSettings: settings });
      await search.waitForTask({ indexName: name, taskID });
    }
  }
}

async function listContent(cms: Cms, where?: string): Promise<Changes> {
  const content: Changes = new Map();
  for (const type of [...sources.flatMap(({ types }) => types), ...linkedTypes]) {
    for (const id of await cms.ids(type, where)) content.set(id, type);
  }
  return content;
}

/** Webhooks wrote these to the indexes that were then replaced. */
async function changesSince(started: string, before: Changes, cms: Cms): Promise<Changes> {
  const published = await listContent(cms, `sys: { publishedAt_gte: "${started}" }`);
  const now = await listContent(cms);
  const cameOrWent = [...before, ...now].filter(([id]) => before.has(id) !== now.has(id));
  return new Map([...published, ...cameOrWent]);
}

/** Each index is filled beside the live one, and takes its place in one step. */
export async function rebuild(job: IndexingJob): Promise<void> {
  const { search, report } = job;
  const started = new Date().toISOString();
  const indexing = connect(job);
  const context = await openContext(indexing);
  const before = await listContent(context.cms);
  await configure(search);
  await writeNote(search, { builtFrom: '' });

  for (const source of sources) {
    const ids = [...before].flatMap(([id, type]) => (source.types.includes(type) ? id : []));
    const records: IndexRecord[] = [];
    let reported = Date.now();
    for (const [step, chunk] of inChunks(ids, recordsPerStep).entries()) {
      if (Date.now() - reported > reportEveryMilliseconds) {
        report(`Indexing ${source.index}: ${step * recordsPerStep} of ${ids.length}`);
        reported = Date.now();
      }
      records.push(...(await source.records(chunk, context)));
    }
    for (const [indexName, objects] of spread(source, records)) {
      if (objects.length > 0) await search.replaceAllObjects({ indexName, objects });
      else await search.clearObjects({ indexName });
      report(`Indexed ${indexName}: ${objects.length}`);
    }
  }
  await follow(await changesSince(started, before, context.cms), indexing);
  await writeNote(search, { builtFrom: buildName(job.connection), isBehind: false });
}
