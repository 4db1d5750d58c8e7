// Everything that is particular to SQLite. The rest of the backend writes portable SQL.
import { setTimeout as delay } from 'node:timers/promises';
import {
  CompiledQuery,
  sql,
  SqliteDialect,
  SqliteDriver,
  type ColumnDefinitionBuilder,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type Expression,
  type RawBuilder,
  type SqlBool,
  type SqliteDatabase,
  type SqliteDialectConfig,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Sql } from './tables';

/** Long enough for another process to finish a large import. */
const lockPatienceMs = 120_000;

/** SQLite's own wait for a lock stops the whole process, so it is short, and repeated here. */
async function whenUnlocked<Result>(attempt: () => Result | Promise<Result>): Promise<Result> {
  const deadline = Date.now() + lockPatienceMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const isLocked = error instanceof Error && error.message.includes('database is locked');
      if (!isLocked || Date.now() > deadline) throw error;
      await delay(10);
    }
  }
}

async function connect(file: string): Promise<SqliteDatabase> {
  const connection = new Libsql(file);
  await whenUnlocked(() => connection.exec('pragma busy_timeout = 20; pragma journal_mode = wal'));
  connection.exec(`
    pragma synchronous = full;
    pragma foreign_keys = on;
    pragma cache_size = -32000;
    pragma journal_size_limit = 16000000;
  `);
  const statements = new LRUCache<string, SqliteStatement>({
    max: 500,
    memoMethod: (text) => connection.prepare(text),
  });
  return { prepare: (text) => statements.memo(text), close: () => connection.close() };
}

class WriteLockingDriver extends SqliteDriver {
  /** Locking at the start means that what a transaction has read is still true when it writes. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await whenUnlocked(() => connection.executeQuery(CompiledQuery.raw('begin immediate')));
  }

  /** After a full disk SQLite has rolled back by itself, and the first error is the one to tell. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch((error: unknown) => {
      if (!String(error).includes('no transaction is active')) throw error;
    });
  }
}

class LibsqlDialect extends SqliteDialect {
  constructor(private readonly config: SqliteDialectConfig) {
    super(config);
  }

  override createDriver(): Driver {
    return new WriteLockingDriver(this.config);
  }
}

export function sqliteDialect(file: string): Dialect {
  return new LibsqlDialect({ database: () => connect(file) });
}

/** Kysely's migrator takes neither a lock nor a transaction on SQLite, so this lends it both. */
export function whileMigrating(
  writer: Sql,
  migrate: (connection: Sql) => Promise<void>,
): Promise<void> {
  return writer.connection().execute(async (connection) => {
    await whenUnlocked(() => sql`begin immediate`.execute(connection));
    try {
      await migrate(connection);
      await sql`commit`.execute(connection);
    } catch (error) {
      await sql`rollback`.execute(connection);
      throw error;
    }
  });
}

export function generatedKey(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.primaryKey().autoIncrement();
}

/** `in` with one parameter, however long the list. */
export function isAmong(
  subject: Expression<unknown>,
  values: readonly (string | number)[],
): RawBuilder<SqlBool> {
  return values.length === 1
    ? sql`${subject} = ${values[0]}`
    : sql`${subject} in (select value from json_each(${JSON.stringify(values)}))`;
}
