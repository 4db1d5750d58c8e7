// Everything that is particular to SQLite.
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import {
  CompiledQuery,
  sql,
  SqliteDialect,
  SqliteDriver,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Driver,
  type QueryCompiler,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import ThreadedLibsql from 'libsql/promise';
import { LRUCache } from 'lru-cache';
import { lockPatienceMs, type Engine } from './engine';
import { AnyOf, storable, wordIndexes, WordStarts } from './portable';

const isLockedError = (error: unknown): boolean =>
  error instanceof Error && error.message.includes('database is locked');

/** SQLite's own wait for a lock stops the whole process, so it is short, and repeated here. */
async function whenUnlocked<Result>(
  attempt: () => Result | Promise<Result>,
  { patienceMs = lockPatienceMs, onWait }: { patienceMs?: number; onWait?: () => void } = {},
): Promise<Result> {
  const deadline = Date.now() + patienceMs;
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isLockedError(error) || Date.now() > deadline) throw error;
      if (tries === 0) onWait?.();
      await delay(10);
    }
  }
}

async function open(file: string): Promise<Libsql.Database> {
  await mkdir(path.dirname(file), { recursive: true });
  return new Libsql(file);
}

const usageLockOf = (file: string): string => path.join(path.dirname(file), 'use.lock');

/** An open read of an empty file, which any number can hold, and which ends with the process. */
async function markInUse(file: string): Promise<() => void> {
  const lock = await open(usageLockOf(file));
  lock.exec('begin');
  await whenUnlocked(() => lock.exec('select 1 from sqlite_master'));
  return () => {
    lock.exec('commit');
    lock.close();
  };
}

async function isInUse(file: string): Promise<boolean> {
  const lock = await open(usageLockOf(file));
  try {
    lock.exec('pragma journal_mode = off; begin exclusive; rollback');
    return false;
  } catch (error) {
    if (isLockedError(error)) return true;
    throw error;
  } finally {
    lock.close();
  }
}

async function claimForSite(
  dataDir: string,
  isShared: boolean,
): ReturnType<Engine['claimForSite']> {
  const lock = await open(path.join(dataDir, 'site.lock'));
  try {
    lock.exec(
      isShared
        ? 'begin; select 1 from sqlite_master'
        : 'pragma journal_mode = off; begin exclusive',
    );
  } catch (error) {
    lock.close();
    if (isLockedError(error)) return undefined;
    throw error;
  }
  return () => {
    lock.exec('rollback');
    lock.close();
    return Promise.resolve();
  };
}

interface Connection extends SqliteDatabase {
  /** Runs a statement on another thread. It takes no parameter, and gives no row. */
  runAside(text: string): Promise<void>;
}

async function connect(file: string): Promise<Connection> {
  const connection = await open(file);
  await whenUnlocked(() => connection.exec('pragma busy_timeout = 20; pragma journal_mode = wal'));
  connection.exec(`
    pragma synchronous = full;
    pragma foreign_keys = on;
    pragma cache_size = -16000;
    pragma journal_size_limit = 16000000;
  `);
  const statements = new LRUCache<string, SqliteStatement>({
    max: 500,
    memoMethod: (text) => connection.prepare(text),
  });
  const unmark = await markInUse(file);
  return {
    prepare: (text) => statements.memo(text),
    // Both classes wrap the same handle. The other's queries each cost a change of threads.
    runAside: async (text) => void (await ThreadedLibsql.prototype.exec.call(connection, text)),
    close() {
      connection.close();
      unmark();
    },
  };
}

/** SQLite answers at once, so a long transaction would never let the process answer a reader. */
const longestStretchMilliseconds = 15;

/**
 * Raw statements with no parameters run beside the event loop. Those are the ones that can take
 * long: a commit, which waits for the disk, and a change of a whole environment.
 */
class WriteLockingDriver extends SqliteDriver {
  constructor(private readonly opened: () => Promise<Connection>) {
    super({ database: opened });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const [connection, own] = [await super.acquireConnection(), await this.opened()];
    let since = performance.now();
    return {
      streamQuery: (...query) => connection.streamQuery(...query),
      async executeQuery(query) {
        const isWhole = query.query.kind === 'RawNode' && query.parameters.length === 0;
        if (isWhole && !own.prepare(query.sql).reader) {
          await own.runAside(query.sql);
          since = performance.now();
          return { rows: [] };
        }
        if (performance.now() - since > longestStretchMilliseconds) {
          await nextTurn();
          since = performance.now();
        }
        return connection.executeQuery(query);
      },
    };
  }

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

class Compiler extends SqliteQueryCompiler {
  protected override appendValue(value: unknown): void {
    if (value instanceof WordStarts) {
      const table = wordIndexes[value.field];
      this.append(`(select rowid from ${table} where ${table} match `);
      super.appendValue(value.starts.map((start) => `"${start}"*`).join(' '));
      return this.append(')');
    }
    if (!(value instanceof AnyOf)) return super.appendValue(storable(value));
    this.append('in (select value from json_each(');
    super.appendValue(JSON.stringify(value.values));
    this.append('))');
  }
}

class LibsqlDialect extends SqliteDialect {
  constructor(
    private readonly file: string,
    private readonly writes: boolean,
  ) {
    super({ database: () => connect(file) });
  }

  override createDriver(): Driver {
    if (!this.writes) return super.createDriver();
    let opened: Connection | undefined;
    return new WriteLockingDriver(async () => (opened ??= await connect(this.file)));
  }

  override createQueryCompiler(): QueryCompiler {
    return new Compiler();
  }
}

export function sqliteEngine(dataDir: string): Engine {
  const file = path.join(dataDir, 'backend.db');
  return {
    name: `The store ${file}`,
    dialect: (role) => new LibsqlDialect(file, role === 'writer'),
    async tableNames(database) {
      // The word index is made from the other tables, and holds nothing of its own.
      const tables = sql<{ name: string }>`select name from sqlite_master where type = 'table'
        and name in (select name from pragma_table_list where type = 'table') order by rowid`;
      return (await tables.execute(database)).rows.map(({ name }) => name);
    },
    async columnNames(database, table) {
      const columns = sql<{ name: string }>`select name from pragma_table_info(${table})`;
      return (await columns.execute(database)).rows.map(({ name }) => name);
    },
    async lastKey(database, table) {
      const last = sql<{ seq: number }>`select seq from sqlite_sequence where name = ${table}`;
      return (await last.execute(database)).rows[0]?.seq ?? 0;
    },
    async resume(database, table, lastKey) {
      if (lastKey < 1) return;
      await sql`delete from sqlite_sequence where name = ${table}`.execute(database);
      await sql`insert into sqlite_sequence values (${table}, cast(${lastKey} as integer))`.execute(
        database,
      );
    },
    isInUse: () => isInUse(file),
    claimForSite: (isShared) => claimForSite(dataDir, isShared),
    async lockStart(onWait) {
      const lock = await open(path.join(dataDir, 'start.lock'));
      const take = (): unknown => lock.exec('pragma journal_mode = off; begin immediate');
      await whenUnlocked(take, { patienceMs: Infinity, onWait });
      return () => {
        lock.exec('commit');
        lock.close();
        return Promise.resolve();
      };
    },
  };
}
