// Each index's settings say who made it. The last one's also say what content they all reflect.
import { createHash } from 'node:crypto';
import type { IndexSettings } from 'algoliasearch';
import { z } from 'zod';
import { UserError } from '../../shared/user-error';
import { namesOf, type DeclaredIndex } from './declaration';
import type { Indexing, IndexingJob } from './job';
import { readPublications, type Publications } from './publications';

type Job = Pick<IndexingJob, 'indexes' | 'search' | 'prefix' | 'connection'>;

const note = z
  .object({ owner: z.string(), reflects: z.string(), builtFrom: z.string() })
  .partial()
  .catch({});
type Note = z.infer<typeof note>;

/** The settings of an index and of its subsets and replicas, by their names with no prefix. */
function settingsOf(index: DeclaredIndex, prefix: string): [string, IndexSettings][] {
  const replicas = Object.entries(index.replicas ?? {});
  const withLinks = (settings: IndexSettings): IndexSettings => ({
    ...settings,
    attributesForFaceting: [...(settings.attributesForFaceting ?? []), 'filterOnly(links)'],
  });
  const own = namesOf(index).map((name): [string, IndexSettings] => {
    const names = name === index.name ? replicas.map(([each]) => prefix + each) : [];
    return [name, withLinks({ ...index.settings, replicas: names })];
  });
  return own.concat(
    replicas.map(([name, more]) => [name, withLinks({ ...index.settings, ...more })]),
  );
}

function allSettings({ indexes, prefix }: Job): [string, IndexSettings][] {
  return indexes.flatMap((index) => settingsOf(index, prefix));
}

function keeperOf({ indexes }: Job): string {
  return indexes.at(-1)?.name ?? '';
}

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
  return Promise.all(allSettings(job).map(([name]) => readNote(job, name)));
}

/** Whether every index exists, and is this site's to write. */
export async function areOurs(job: Job): Promise<boolean> {
  return (await readNotes(job)).every((found) => found?.owner === ownerOf(job));
}

async function foreignIndexes(job: Job): Promise<string[]> {
  const notes = await readNotes(job);
  // Older stores have one note for all of their indexes.
  if (!job.prefix && notes.some((found) => found?.builtFrom !== undefined)) return [];
  return allSettings(job)
    .filter((_, at) => notes[at] && notes[at].owner !== ownerOf(job))
    .map(([name]) => job.prefix + name);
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
  for (const [name, settings] of allSettings(job)) {
    const indexName = prefix + name;
    const { taskID } = await search.setSettings({
      indexName,
      indexSettings: { ...settings, userData },
    });
    await search.waitForTask({ indexName, taskID });
  }
}

/** A function is not in the JSON of the declarations, which is why they have a `version`. */
function digestOf(
  { indexes, connection: { spaceId, environment } }: Job,
  content: Publications,
): string {
  const lines = [...content].map(([key, it]) => `${key} ${it.publishedVersion} ${it.publishedAt}`);
  const text = [`${spaceId}/${environment}/${JSON.stringify(indexes)}`, ...lines.sort()].join('\n');
  return createHash('sha256').update(text).digest('hex');
}

/** Before records are written this is given nothing, so that a crash leaves no false claim. */
export async function noteProgress(job: Job, content?: Publications): Promise<void> {
  const indexName = job.prefix + keeperOf(job);
  const userData = { owner: ownerOf(job), reflects: content && digestOf(job, content) };
  const { taskID } = await job.search.setSettings({ indexName, indexSettings: { userData } });
  await job.search.waitForTask({ indexName, taskID });
}

export async function reflects(job: Job, content: Publications): Promise<boolean> {
  return (await readNote(job, keeperOf(job)))?.reflects === digestOf(job, content);
}

/** False if the indexes are missing, or may lack a change. */
export async function isCurrent(indexing: Indexing): Promise<boolean> {
  return (await areOurs(indexing)) && reflects(indexing, await readPublications(indexing));
}
