// The indexes as the database holds them.
import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import { isAmong } from '../database/portable';
import type { Sql } from '../database/tables';
import { missingIndex, SearchError } from './errors';
import type { Settings } from './settings';
import type { SearchRecord } from './values';

export interface StoredIndex {
  name: string;
  store: string;
  revision: number;
  primary: string | null;
  settings: Settings;
  sortedBy: string[];
}

export function newIndex(name: string): StoredIndex {
  return { name, store: randomUUID(), revision: 0, primary: null, settings: {}, sortedBy: [] };
}

export async function findIndex(sql: Sql, name: string): Promise<StoredIndex | undefined> {
  const query = sql.selectFrom('search_indexes').selectAll().where('name', '=', name);
  const row = await query.executeTakeFirst();
  if (!row) return undefined;
  return {
    name,
    store: row.store,
    revision: row.revision,
    primary: row.primary_name,
    settings: JSON.parse(row.settings),
    sortedBy: JSON.parse(row.sorted_by),
  };
}

export async function getIndex(sql: Sql, name: string): Promise<StoredIndex> {
  const index = await findIndex(sql, name);
  if (!index) throw missingIndex(name);
  return index;
}

/** The index that holds this one's records: itself, unless it is a replica. */
export function holderOf(sql: Sql, index: StoredIndex): Promise<StoredIndex> {
  return index.primary === null ? Promise.resolve(index) : getIndex(sql, index.primary);
}

/** An index comes into being with the first write to it. */
export async function writableIndex(sql: Sql, name: string): Promise<StoredIndex> {
  const index = (await findIndex(sql, name)) ?? newIndex(name);
  if (index.primary !== null) {
    throw new SearchError(`Index ${name} is a replica. Write to ${index.primary} instead.`, 403);
  }
  return index;
}

export async function saveIndex(sql: Sql, index: StoredIndex): Promise<void> {
  const { name, store, revision } = index;
  const row = {
    store,
    revision,
    primary_name: index.primary,
    settings: JSON.stringify(index.settings),
    sorted_by: JSON.stringify(index.sortedBy),
  };
  await sql
    .insertInto('search_indexes')
    .values({ name, ...row })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute();
}

export async function dropRecords(sql: Sql, store: string): Promise<void> {
  await sql.deleteFrom('search_records').where('store', '=', store).execute();
}

export async function readBodies(
  sql: Sql,
  store: string,
  ids: readonly string[],
): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const rows = await sql
    .selectFrom('search_records')
    .select(['object_id', 'body'])
    .where('store', '=', store)
    .where(isAmong(raw.ref('object_id'), ids))
    .execute();
  return new Map(rows.flatMap((row) => (row.body ? [[row.object_id, row.body]] : [])));
}

export async function readRecords(
  sql: Sql,
  store: string,
  ids: readonly string[],
): Promise<Map<string, SearchRecord>> {
  const bodies = await readBodies(sql, store, ids);
  return new Map([...bodies].map(([id, body]) => [id, recordOf(body)]));
}

/** Records are checked as they are written. */
export function recordOf(body: string): SearchRecord {
  const record: SearchRecord = JSON.parse(body);
  return record;
}
