// Reading and writing an index's records in bulk.
import type { BatchRequest, BrowseParamsObject } from 'algoliasearch';
import type { IndexRecord } from './declaration';
import type { IndexingJob } from './job';

type Job = Pick<IndexingJob, 'search' | 'prefix' | 'report'>;

/** With no record, the id is taken out of the index. */
export interface Write {
  objectID: string;
  record?: IndexRecord;
}

function isRefusal(error: unknown): error is Error {
  const status = error instanceof Error && 'status' in error ? error.status : undefined;
  return status === 400 || status === 413;
}

function requestOf({ objectID, record }: Write): BatchRequest {
  return { action: record ? 'updateObject' : 'deleteObject', body: { ...record, objectID } };
}

/** One record that the service refuses fails its whole batch, so the batch is halved to find it. */
export async function write(job: Job, index: string, writes: readonly Write[]): Promise<void> {
  const [first] = writes;
  if (!first) return;
  const indexName = job.prefix + index;
  const requests = writes.map(requestOf);
  try {
    const { taskID } = await job.search.batch({ indexName, batchWriteParams: { requests } });
    await job.search.waitForTask({ indexName, taskID });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (writes.length > 1) {
      const half = Math.ceil(writes.length / 2);
      await write(job, index, writes.slice(0, half));
      return write(job, index, writes.slice(half));
    }
    if (!first.record) throw error;
    // Its earlier record may hold what has since been withdrawn.
    await write(job, index, [{ objectID: first.objectID }]);
    job.report(
      `${first.objectID} is left out of ${indexName}, which refused it: ${error.message}`,
      'error',
    );
  }
}

/** Writes to several indexes in one request. If that is refused, each finds its own fault. */
export async function writeTogether(
  job: Job,
  byIndex: ReadonlyMap<string, Write[]>,
): Promise<void> {
  const requests = [...byIndex].flatMap(([index, writes]) =>
    writes.map((each) => ({ ...requestOf(each), indexName: job.prefix + index })),
  );
  try {
    const { taskID: tasks } = await job.search.multipleBatch({ requests });
    await Promise.all(
      Object.entries(tasks).map(([indexName, taskID]) =>
        job.search.waitForTask({ indexName, taskID }),
      ),
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    for (const [index, writes] of byIndex) await write(job, index, writes);
  }
}

export async function idsIn(
  { search, prefix }: Omit<Job, 'report'>,
  index: string,
  filter: BrowseParamsObject = {},
): Promise<string[]> {
  const found: string[] = [];
  await search.browseObjects({
    indexName: prefix + index,
    browseParams: { ...filter, attributesToRetrieve: ['objectID'] },
    aggregator: ({ hits }) => found.push(...hits.map(({ objectID }) => objectID)),
  });
  return found;
}
