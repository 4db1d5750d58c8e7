import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Sql } from '../database/tables';
import { SearchError, searchLimits } from './errors';
import { dropRecords, readBodies, readRecords, recordOf, saveIndex, writableIndex } from './store';
import { isDeeperThan, isObject, type SearchRecord } from './values';

const rowsPerStatement = 100;

export const writeSchema = z.object({
  action: z.enum([
    'addObject',
    'updateObject',
    'partialUpdateObject',
    'partialUpdateObjectNoCreate',
    'deleteObject',
    'clear',
  ]),
  body: z.custom<SearchRecord>(isObject, 'A record is an object.').default({}),
});

export type Write = z.infer<typeof writeSchema>;

function idOf({ action, body: { objectID } }: Write): string {
  if (objectID === undefined && action === 'addObject') return randomUUID();
  const id = typeof objectID === 'number' ? String(objectID) : objectID;
  if (typeof id !== 'string' || !/^[^\0\p{Cs}]{1,500}$/u.test(id)) {
    throw new SearchError(`${action} needs an objectID of 1 to 500 characters`);
  }
  return id;
}

function serialise(record: SearchRecord, id: string, position: number): string {
  const place = `Record at the position ${position} objectID=${id}`;
  if (isDeeperThan(record, searchLimits.recordDepth)) {
    throw new SearchError(`${place} is nested more than ${searchLimits.recordDepth} levels deep`);
  }
  const body = JSON.stringify({ ...record, objectID: id });
  const size = Buffer.byteLength(body);
  if (size > searchLimits.recordBytes) {
    throw new SearchError(`${place} is too big size=${size}/${searchLimits.recordBytes} bytes.`);
  }
  return body;
}

/** An operation such as Increment would otherwise be stored in place of the value. */
export function refuseOperations({ action, body }: Write): void {
  if (!action.startsWith('partial')) return;
  for (const [attribute, value] of Object.entries(body)) {
    if (isObject(value) && '_operation' in value) {
      throw new SearchError(
        `Built-in operations are not supported. Send the value of ${attribute}`,
      );
    }
  }
}

/** Applies a batch within one transaction, and gives the objectID of each write. */
export async function writeRecords(
  sql: Sql,
  name: string,
  writes: readonly Write[],
): Promise<string[]> {
  const index = await writableIndex(sql, name);
  const bodies = new Map<string, string | null>();
  const ids: string[] = [];

  async function current(id: string): Promise<SearchRecord | undefined> {
    const body = bodies.get(id);
    if (body === undefined) return (await readRecords(sql, index.store, [id])).get(id);
    return body === null ? undefined : recordOf(body);
  }

  for (const [position, write] of writes.entries()) {
    const { action, body } = write;
    if (action === 'clear') {
      await dropRecords(sql, index.store);
      Object.assign(index, { store: randomUUID(), revision: 0 });
      bodies.clear();
      continue;
    }
    refuseOperations(write);
    const id = idOf(write);
    ids.push(id);
    const needsCurrent = action !== 'addObject' && action !== 'updateObject';
    const before = needsCurrent ? await current(id) : undefined;
    if (!before && (action === 'deleteObject' || action.endsWith('NoCreate'))) continue;
    const isDeleted = action === 'deleteObject';
    bodies.set(id, isDeleted ? null : serialise({ ...before, ...body }, id, position));
  }

  const { store } = index;
  // A rebuild sends every record again, and each that is stored takes another slot in memory.
  const stored = await readBodies(sql, store, [...bodies.keys()]);
  const changed = [...bodies].filter(([id, body]) => stored.get(id) !== body);
  const rows = changed.map(([id, body]) => ({
    store,
    object_id: id,
    revision: ++index.revision,
    body,
  }));
  for (let start = 0; start < rows.length; start += rowsPerStatement) {
    await sql
      .insertInto('search_records')
      .values(rows.slice(start, start + rowsPerStatement))
      .onConflict((conflict) =>
        conflict.columns(['store', 'object_id']).doUpdateSet((row) => ({
          revision: row.ref('excluded.revision'),
          body: row.ref('excluded.body'),
        })),
      )
      .execute();
  }
  await saveIndex(sql, index);
  return ids;
}
