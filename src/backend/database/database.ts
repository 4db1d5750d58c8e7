import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { Kysely, Migrator, type KyselyConfig } from 'kysely';
import { messageOf, UserError } from '../../contracts/user-error';
import { migrations } from './migrations';
import { sqliteDialect, whileMigrating } from './sqlite';
import type { Sql, Tables } from './tables';

export interface Database {
  /** Sees what is committed, and never waits for a writer. */
  reader: Sql;
  /** One transaction, on disk by the time that it resolves. Writers take turns. */
  write<Result>(change: (transaction: Sql) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export async function openDatabase(
  dataDir: string,
  onStatement?: (sql: string) => void,
): Promise<Database> {
  const file = path.join(dataDir, 'backend.db');
  const config: KyselyConfig = {
    dialect: sqliteDialect(file),
    log: onStatement && ((event) => onStatement(event.query.sql)),
  };
  const reader = new Kysely<Tables>(config);
  const writer = new Kysely<Tables>(config);
  const database: Database = {
    reader,
    write: (change) => writer.transaction().execute(change),
    close: async () => void (await Promise.all([reader.destroy(), writer.destroy()])),
  };

  try {
    await mkdir(dataDir, { recursive: true });
    if (await isOutdated(reader)) await whileMigrating(writer, migrate);
  } catch (error) {
    await database.close().catch(() => undefined);
    throw new UserError(`The store ${file} cannot be opened: ${messageOf(error)}`);
  }
  return database;
}

async function isOutdated(reader: Sql): Promise<boolean> {
  const tables = await reader.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return true;
  const applied = await reader
    .withTables<{ kysely_migration: { name: string } }>()
    .selectFrom('kysely_migration')
    .select('name')
    .execute();
  if (applied.some(({ name }) => !Object.hasOwn(migrations, name))) {
    throw new Error('a newer version of Monomer wrote it. Upgrade, or restore a backup.');
  }
  return applied.length < Object.keys(migrations).length;
}

async function migrate(connection: Sql): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db: connection, provider }).migrateToLatest();
  if (error) throw new Error(`its schema was not upgraded. ${messageOf(error)}`);
}
