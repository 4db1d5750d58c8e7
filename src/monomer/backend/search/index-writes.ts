// Changes to whole indexes. Each runs within one transaction.
import { z } from 'zod';
import type { Sql } from '../database/tables';
import { parsed, SearchError } from './errors';
import { bareName, indexName, orderOf, settingsSchema, type Settings } from './settings';
import {
  dropRecords,
  findIndex,
  getIndex,
  holderOf,
  newIndex,
  saveIndex,
  writableIndex,
  type StoredIndex,
} from './store';
import type { SearchRecord } from './values';

export const operationSchema = z.object({
  operation: z.enum(['copy', 'move']),
  destination: indexName,
  scope: z.array(z.enum(['settings', 'synonyms', 'rules'])).optional(),
});

function replicasOf({ settings }: StoredIndex): string[] {
  return (settings.replicas ?? []).map(bareName);
}

function withoutReplicas(settings: Settings): Settings {
  return { ...settings, replicas: undefined };
}

async function dropIndex(sql: Sql, name: string): Promise<void> {
  await sql.deleteFrom('search_indexes').where('name', '=', name).execute();
}

/** Saves a primary, with every attribute that it or one of its replicas sorts by. */
async function savePrimary(sql: Sql, index: StoredIndex): Promise<void> {
  const replicas = await Promise.all(replicasOf(index).map((name) => getIndex(sql, name)));
  const keys = [index, ...replicas].flatMap(({ settings }) => orderOf(settings));
  const sortedBy = new Set([...index.sortedBy, ...keys.map(({ attribute }) => attribute)]);
  await saveIndex(sql, { ...index, sortedBy: [...sortedBy].sort() });
}

async function adoptReplicas(sql: Sql, before: StoredIndex, after: StoredIndex): Promise<void> {
  const wanted = replicasOf(after);
  for (const name of replicasOf(before)) if (!wanted.includes(name)) await dropIndex(sql, name);
  for (const name of wanted) {
    const existing = await findIndex(sql, name);
    if (existing?.primary === after.name) continue;
    const isTaken = existing && (existing.primary !== null || replicasOf(existing).length > 0);
    if (isTaken || name === after.name) throw new SearchError(`${name} cannot be a replica here`);
    if (existing) await dropRecords(sql, existing.store);
    const settings = existing?.settings ?? withoutReplicas(after.settings);
    await saveIndex(sql, { ...newIndex(name), primary: after.name, settings });
  }
}

/** Settings that are not named stay, and null resets one. */
export async function changeSettings(
  sql: Sql,
  name: string,
  sent: SearchRecord,
  forwardToReplicas: boolean,
): Promise<void> {
  const before = (await findIndex(sql, name)) ?? newIndex(name);
  const merged = Object.entries({ ...before.settings, ...sent });
  const kept = Object.fromEntries(merged.filter(([, value]) => value !== null));
  const after = { ...before, settings: parsed(settingsSchema, kept) };
  if (after.primary !== null) {
    if (replicasOf(after).length > 0) throw new SearchError('A replica cannot have replicas');
    await saveIndex(sql, after);
    return savePrimary(sql, await holderOf(sql, after));
  }
  await adoptReplicas(sql, before, after);
  await savePrimary(sql, after);
  for (const replica of forwardToReplicas ? replicasOf(after) : []) {
    await changeSettings(sql, replica, { ...sent, replicas: null }, false);
  }
}

export async function deleteIndex(sql: Sql, name: string): Promise<void> {
  const index = await writableIndex(sql, name);
  await dropRecords(sql, index.store);
  for (const each of [name, ...replicasOf(index)]) await dropIndex(sql, each);
}

async function copyRecords(sql: Sql, from: string, to: string): Promise<void> {
  const rows = sql
    .selectFrom('search_records')
    .select((row) => [row.cast(row.val(to), 'text').as('store'), 'object_id', 'revision', 'body'])
    .where('store', '=', from);
  const columns = ['store', 'object_id', 'revision', 'body'] as const;
  await sql.insertInto('search_records').columns(columns).expression(rows).execute();
}

/** The destination keeps its replicas, so that replacing an index replaces all of its orders. */
export async function operate(
  sql: Sql,
  name: string,
  { operation, destination, scope }: z.infer<typeof operationSchema>,
): Promise<void> {
  if (destination === name) throw new SearchError('The destination must be another index');
  const source = await writableIndex(sql, name);
  const target = await writableIndex(sql, destination);
  const settings = { ...source.settings, replicas: target.settings.replicas };
  const configured = { ...target, settings, sortedBy: source.sortedBy };
  if (operation === 'copy' && scope?.length) {
    return savePrimary(sql, scope.includes('settings') ? configured : target);
  }

  if (operation === 'move') {
    await getIndex(sql, name);
    if (replicasOf(source).length > 0) throw new SearchError('An index with replicas cannot move');
    await dropIndex(sql, name);
  }
  const { store } = operation === 'move' ? source : newIndex(destination);
  if (operation === 'copy') await copyRecords(sql, source.store, store);
  await dropRecords(sql, target.store);
  await savePrimary(sql, { ...configured, store, revision: source.revision });
}
