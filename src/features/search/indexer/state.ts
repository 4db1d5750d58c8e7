// One note, in an index's settings, says whether all of the indexes can be trusted.
import { z } from 'zod';
import type { Connection } from '../../../engine/connection';
import type { SearchClient } from '../../../engine/search-client';
import { indexNames, recordVersion, type IndexName } from '../indexes';

const keeper: IndexName = 'pages';

const note = z.object({ builtFrom: z.string(), isBehind: z.boolean() }).partial().catch({});
type Note = z.infer<typeof note>;

export function buildName({ spaceId, environment }: Connection): string {
  return `${spaceId}/${environment}/${recordVersion}`;
}

async function readNote(search: SearchClient): Promise<Note> {
  return note.parse((await search.getSettings({ indexName: keeper })).userData);
}

export async function writeNote(search: SearchClient, change: Note): Promise<void> {
  const userData = { ...(await readNote(search)), ...change };
  await search.setSettings({ indexName: keeper, indexSettings: { userData } });
}

export async function isCurrent(search: SearchClient, connection: Connection): Promise<boolean> {
  for (const indexName of indexNames) if (!(await search.indexExists({ indexName }))) return false;
  const { builtFrom, isBehind } = await readNote(search);
  return builtFrom === buildName(connection) && !isBehind;
}
