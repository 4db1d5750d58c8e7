import { messageOf, UserError } from '../../shared/user-error';
import { namesOf } from '../content/store/environments';
import { renewMark } from '../content/store/marks';
import { Records, spaceRecords } from '../content/store/records';
import { announceAs } from '../content/webhooks/outbox';
import { layoutAt, openDatabase, type Database, type Store } from '../database/database';
import type { StorePlace } from '../database/engine';
import { placePage, resumeKeys } from '../database/kept-rows';
import { layoutOf } from '../database/layout';
import { keptRowsStep } from '../database/migrations';
import { applySteps, upgrade } from '../database/schema';
import type { Sql } from '../database/tables';
import { fileStoreOf } from '../files/store-of';
import { readArchive } from './archive';
import { checkBackup, pageOf, type Contents } from './check';
import { memberNames } from './format';
import { undeclaredTables } from './rows';
import { stageSecrets } from './secrets';

async function hasRows(sql: Sql, table: string): Promise<boolean> {
  const rows = sql.withTables<Record<string, object>>().selectFrom(table).selectAll();
  return Boolean(await rows.limit(1).executeTakeFirst());
}

/** A store that was only opened has its master environment, with a locale. */
async function refuseIfUsed(sql: Sql, database: Database): Promise<void> {
  const ofMonomer = layoutOf([]).tables;
  const ofModules = [...database.layout.tables.keys()].filter((name) => !ofMonomer.has(name));
  const left = await undeclaredTables(sql, database);
  const content = sql
    .selectFrom('records')
    .select('key')
    .where('kind', 'not in', ['Environment', 'Locale']);
  const uses = await Promise.all([
    content.limit(1).executeTakeFirst(),
    ...['users', 'search_indexes', 'form_messages', 'kept_rows', ...ofModules, ...left].map(
      (table) => hasRows(sql, table),
    ),
  ]);
  if (uses.some(Boolean)) {
    throw new UserError('The store is not empty. Add --force to replace all that it holds.');
  }
}

/** Such a table may be another program's, so its rows go only where the backup has some for it. */
async function refuseToDrop(sql: Sql, undeclared: string[], { tables }: Contents): Promise<void> {
  for (const table of undeclared.filter((name) => !tables.has(name))) {
    if (!(await hasRows(sql, table))) continue;
    throw new UserError(
      `The table "${table}" holds rows, and neither a module nor the backup has it. ` +
        'Restore into an empty store, or drop it first.',
    );
  }
}

async function restoreFiles(place: StorePlace, file: string): Promise<void> {
  const files = fileStoreOf(place);
  for await (const { name, bytes } of readArchive(file)) {
    if (memberNames.file.test(name)) await files.put(bytes);
  }
}

/** Rows go into the schema that they came from, which is then upgraded like any store's. */
async function replaceRows(
  sql: Sql,
  database: Database,
  file: string,
  contents: Contents,
): Promise<void> {
  const { engine, layout } = database;
  const { steps, lastKeys } = contents.manifest;
  const undeclared = await undeclaredTables(sql, database);
  await refuseToDrop(sql, undeclared, contents);
  const tables = [...layout.tables.keys(), ...undeclared];
  for (const name of ['kysely_migration', ...tables.reverse()]) {
    await sql.schema.dropTable(name).execute();
  }
  await applySteps(sql, engine, layout, [...steps, keptRowsStep]);
  // The backup's own kept rows bring their keys, so those that are added here get later ones.
  await engine.resume(sql, 'kept_rows', lastKeys.kept_rows ?? 0);
  for (const name of steps.filter((step) => !layout.steps.has(step))) {
    await sql.insertInto('kept_rows').values({ kind: 'step', name, page: '' }).execute();
  }
  for await (const member of readArchive(file)) {
    // The files come last.
    if (memberNames.file.test(member.name)) break;
    const [, table] = memberNames.rows.exec(member.name) ?? [];
    const rest = table && (await placePage(sql, database, table, await pageOf(member)));
    if (rest) await sql.insertInto('kept_rows').values(rest).execute();
  }
  await upgrade(sql, engine, layout);
  for (const [name, { generatesKeys }] of layout.tables) {
    if (generatesKeys) await resumeKeys(sql, engine, name, lastKeys[name]);
    else await engine.resume(sql, name, 0);
  }
}

/** As after an import, a content type's event makes each site drop the pages that Redis still has. */
async function announceRestore(sql: Sql): Promise<void> {
  const scope = { sql, space: spaceRecords(sql) };
  for (const id of await scope.space.ids('Environment')) {
    const [type] = await new Records(sql, id).list('ContentType', { stage: 'published', limit: 1 });
    if (type) await announceAs(scope, await namesOf(scope.space, id), 'publish', type);
  }
}

/** The rows change in one transaction. Files are only added, and those left over are swept in time. */
export async function restore(place: Store, file: string, force = false): Promise<Contents> {
  const refuse = (cause: unknown): never => {
    throw new UserError(`Nothing was restored from ${file}. ${messageOf(cause)}`);
  };
  const contents = await checkBackup(file, await layoutAt(place)).catch(refuse);
  const database = await openDatabase(place);

  async function replace(): Promise<() => Promise<void>> {
    if (!force) await refuseIfUsed(database.reader, database);
    if (contents.files > 0) await restoreFiles(place, file);
    const adoptSecrets = await stageSecrets(place.dataDir, contents.secrets);
    await database.write(async (sql) => {
      if (!force) await refuseIfUsed(sql, database);
      await replaceRows(sql, database, file, contents);
      await announceRestore(sql);
      // Sync tokens and cached replies are of a history that has just ended.
      for (const name of ['restore', 'change'] as const) await renewMark(sql, name);
    });
    return adoptSecrets;
  }

  const adoptSecrets = await replace()
    .catch(refuse)
    .finally(() => database.close());
  await adoptSecrets();
  return contents;
}
