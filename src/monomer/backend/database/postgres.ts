// With its compiler and its driver, everything that is particular to PostgreSQL.
import { CompiledQuery, PostgresAdapter, PostgresIntrospector, sql } from 'kysely';
import { UserError } from '../../shared/user-error';
import type { Engine } from './engine';
import { PostgresCompiler } from './postgres-compiler';
import { lockKey, PostgresDriver } from './postgres-driver';
import type { Sql } from './tables';

/** Without the user and the password. With a stray `/` or `?`, a password would pass for the host. */
function placeOf(url: string): string {
  const parsed = URL.parse(url);
  const isWhole = parsed && !(parsed.pathname + parsed.search + parsed.hash).includes('@');
  if (isWhole && /^postgres(ql)?:\/\//.test(url)) return parsed.host + parsed.pathname;
  throw new UserError(
    'DATABASE_URL must look like postgres://user:password@host:5432/database, ' +
      'with any symbol in the password percent-encoded.',
  );
}

async function tableNames(database: Sql): Promise<string[]> {
  const { rows } = await sql<{ encoding: string; names: string[] }>`
    select current_setting('server_encoding') as encoding,
      array(
        select tablename::text from pg_tables where schemaname = current_schema()
        order by to_regclass(format('%I.%I', schemaname, tablename))::oid
      ) as names
  `.execute(database);
  const { encoding, names = [] } = rows[0] ?? {};
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and must be UTF8.`);
  return names;
}

/** Holds a connection of its own for as long as the lock that `take` gets, if it gets one. */
async function holdLock(
  url: string,
  take: (run: (text: string) => Promise<boolean>) => Promise<boolean>,
): Promise<{ isTaken: boolean; release: () => Promise<void> }> {
  const driver = new PostgresDriver(url, true);
  const connection = await driver.acquireConnection();
  const release = (): Promise<void> =>
    driver.releaseConnection(connection).then(() => driver.destroy());
  const run = async (text: string): Promise<boolean> => {
    const { rows } = await connection.executeQuery<{ taken: boolean }>(CompiledQuery.raw(text));
    return rows?.[0]?.taken === true;
  };
  try {
    return { isTaken: await take(run), release };
  } catch (error) {
    await release();
    throw error;
  }
}

async function lockStart(url: string, onWait: () => void): Promise<() => Promise<void>> {
  const { release } = await holdLock(url, async (run) => {
    if (await run(`select pg_try_advisory_lock(${lockKey('start')}) as taken`)) return true;
    onWait();
    await run(`set lock_timeout = 0; select pg_advisory_lock(${lockKey('start')})`);
    return true;
  });
  return release;
}

async function claimForSite(url: string, isShared: boolean): ReturnType<Engine['claimForSite']> {
  const lock = `pg_try_advisory_lock${isShared ? '_shared' : ''}(${lockKey('site')})`;
  const { isTaken, release } = await holdLock(url, (run) => run(`select ${lock} as taken`));
  if (isTaken) return release;
  await release();
  return undefined;
}

/** Every connection holds this lock shared, and a session's own share does not stand in its way. */
async function isInUse(url: string): Promise<boolean> {
  const { isTaken, release } = await holdLock(url, (run) =>
    run(`select pg_try_advisory_xact_lock(${lockKey('use')}) as taken`),
  );
  await release();
  return !isTaken;
}

export function postgresEngine(url: string): Engine {
  const sequenceOf = (table: string) => sql`pg_get_serial_sequence(${table}, 'key')`;
  return {
    name: `The database ${placeOf(url)} of DATABASE_URL`,
    dialect: (role) => ({
      createDriver: () => new PostgresDriver(url, role === 'writer'),
      createQueryCompiler: () => new PostgresCompiler(),
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (database) => new PostgresIntrospector(database),
    }),
    tableNames,
    async columnNames(database, table) {
      const columns = sql<{ name: string }>`
        select column_name::text as name from information_schema.columns
        where table_schema = current_schema() and table_name = ${table} order by ordinal_position`;
      return (await columns.execute(database)).rows.map(({ name }) => name);
    },
    async lastKey(database, table) {
      const last = sql<{ key: number | null }>`
        select pg_sequence_last_value(${sequenceOf(table)}::regclass) as key`;
      return (await last.execute(database)).rows[0]?.key ?? 0;
    },
    async resume(database, table, lastKey) {
      if (lastKey > 0) await sql`select setval(${sequenceOf(table)}, ${lastKey})`.execute(database);
      await sql`analyze ${sql.table(table)}`.execute(database);
    },
    isInUse: () => isInUse(url),
    claimForSite: (isShared) => claimForSite(url, isShared),
    lockStart: (onWait) => lockStart(url, onWait),
  };
}
