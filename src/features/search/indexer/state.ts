// Each index's settings say who made it. One of them also says what content they all reflect.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { UserError } from '../../../monomer/shared/user-error';
import type { IndexingJob } from '../../../monomer/engine/search-client';
import { indexNames, indexSettings, recordVersion, replicasOf, type IndexName } from '../indexes';
import type { Publications } from './publications';

type Job = Pick<IndexingJob, 'search' | 'prefix' | 'connection'>;

const keeper: IndexName = 'pages';

const note = z
  .object({ owner: z.string(), reflects: z.string(), builtFrom: z.string() })
  .partial()
  .catch({});
type Note = z.infer<typeof note>;

const allNames = indexNames.flatMap((name) => [name, ...replicasOf(name).map(([each]) => each)]);

/** Names with no prefix are on the embedded service, and follow the site to any environment. */
function ownerOf({ prefix, connection: { spaceId, environment } }: Job): string {
  return prefix ? `Monomer ${spaceId}/${environment}` : 'Monomer';
}

/** Nothing if there is no such index. */
async function readNote({ search, prefix }: Job, name: string): Promise<Note | undefined> {
  try {
    return note.parse((await search.getSettings({ indexName: prefix + name })).userData);
  } catch (error) {
    if (error instanceof Error && 'status' in error && error.status === 404) return undefined;
    throw error;
  }
}

function readNotes(job: Job): Promise<(Note | undefined)[]> {
  return Promise.all(allNames.map((name) => readNote(job, name)));
}

/** Whether every index exists, and is this site's to write. */
export async function areOurs(job: Job): Promise<boolean> {
  return (await readNotes(job)).every((found) => found?.owner === ownerOf(job));
}

async function foreignIndexes(job: Job): Promise<string[]> {
  const notes = await readNotes(job);
  // Older stores have one note for all of their indexes.
  if (!job.prefix && notes[allNames.indexOf(keeper)]?.builtFrom !== undefined) return [];
  return allNames
    .filter((_, at) => notes[at] && notes[at].owner !== ownerOf(job))
    .map((name) => job.prefix + name);
}

/** Makes the indexes or renews their settings, and leaves them reflecting nothing. */
export async function claim(job: Job): Promise<void> {
  const { search, prefix } = job;
  const foreign = await foreignIndexes(job);
  if (foreign.length > 0) {
    throw new UserError(
      `This site did not make ${foreign.join(', ')}, and has left every index as it is. ` +
        'Set ALGOLIA_INDEX_PREFIX to a prefix that nothing else uses.',
    );
  }
  const userData = { owner: ownerOf(job) };
  for (const primary of [...indexNames.filter((name) => name !== keeper), keeper]) {
    const replicas = replicasOf(primary);
    const own = { ...indexSettings[primary], replicas: replicas.map(([name]) => prefix + name) };
    for (const [name, settings] of [[primary, own] as const, ...replicas]) {
      const indexName = prefix + name;
      const { taskID } = await search.setSettings({
        indexName,
        indexSettings: { ...settings, userData },
      });
      await search.waitForTask({ indexName, taskID });
    }
  }
}

function digestOf({ connection: { spaceId, environment } }: Job, content: Publications): string {
  const lines = [...content].map(([key, it]) => `${key} ${it.publishedVersion} ${it.publishedAt}`);
  const text = [`${spaceId}/${environment}/${recordVersion}`, ...lines.sort()].join('\n');
  return createHash('sha256').update(text).digest('hex');
}

/** Before records are written this is given nothing, so that a crash leaves no false claim. */
export async function noteProgress(job: Job, content?: Publications): Promise<void> {
  const indexName = job.prefix + keeper;
  const userData = { owner: ownerOf(job), reflects: content && digestOf(job, content) };
  const { taskID } = await job.search.setSettings({ indexName, indexSettings: { userData } });
  await job.search.waitForTask({ indexName, taskID });
}

export async function reflects(job: Job, content: Publications): Promise<boolean> {
  return (await readNote(job, keeper))?.reflects === digestOf(job, content);
}
