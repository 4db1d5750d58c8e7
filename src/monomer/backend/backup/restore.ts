import { messageOf, UserError } from '../../shared/user-error';
import { spaceRecords, Records } from '../content/store/records';
import { namesOf } from '../content/store/environments';
import { announceAs } from '../content/webhooks/outbox';
import { openDatabase } from '../database/database';
import type { Engine, StorePlace } from '../database/engine';
import { upgrade } from '../database/schema';
import type { Sql } from '../database/tables';
import { fileStoreOf } from '../files/file-store';
import { readArchive } from './archive';
import { checkBackup, pageOf, type Contents } from './check';
import { memberNames, type Manifest } from './format';
import { insertPage, tables } from './rows';
import { stageSecrets } from './secrets';

/** A store that was only opened has its master environment, with a locale. */
async function refuseIfUsed(sql: Sql): Promise<void> {
  const uses = await Promise.all([
    sql
      .selectFrom('records')
      .select('key')
      .where('kind', 'not in', ['Environment', 'Locale'])
      .limit(1)
      .execute(),
    ...(['users', 'messages', 'search_indexes'] as const).map((table) =>
      sql.selectFrom(table).selectAll().limit(1).execute(),
    ),
  ]);
  if (uses.flat().length > 0) {
    throw new UserError('The store is not empty. Add --force to replace all that it holds.');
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
  engine: Engine,
  file: string,
  manifest: Manifest,
): Promise<void> {
  for (const name of ['kysely_migration', ...tables.map(([table]) => table).reverse()]) {
    await sql.schema.dropTable(name).execute();
  }
  await upgrade(sql, engine, manifest.steps);
  for await (const member of readArchive(file)) {
    // The files come last.
    if (memberNames.file.test(member.name)) break;
    const [, table] = memberNames.rows.exec(member.name) ?? [];
    if (table) await insertPage(sql, table, await pageOf(member));
  }
  await upgrade(sql, engine);
  for (const [name] of tables) await engine.resume(sql, name, manifest.lastKeys[name] ?? 0);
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
export async function restore(place: StorePlace, file: string, force = false): Promise<Contents> {
  const refuse = (cause: unknown): never => {
    throw new UserError(`Nothing was restored from ${file}. ${messageOf(cause)}`);
  };
  const contents = await checkBackup(file).catch(refuse);
  const database = await openDatabase(place);

  async function replace(): Promise<() => Promise<void>> {
    if (!force) await refuseIfUsed(database.reader);
    if (contents.files > 0) await restoreFiles(place, file);
    const adoptSecrets = await stageSecrets(place.dataDir, contents.secrets);
    await database.write(async (sql) => {
      if (!force) await refuseIfUsed(sql);
      await replaceRows(sql, database.engine, file, contents.manifest);
      await announceRestore(sql);
    });
    return adoptSecrets;
  }

  const adoptSecrets = await replace()
    .catch(refuse)
    .finally(() => database.close());
  await adoptSecrets();
  return contents;
}
