// With its compiler and its driver, everything that is particular to PostgreSQL.
import { CompiledQuery, PostgresAdapter, PostgresIntrospector, sql } from 'kysely';
import { UserError } from '../../contracts/user-error';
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
      array(select tablename::text from pg_tables where schemaname = current_schema()) as names
  `.execute(database);
  const { encoding, names = [] } = rows[0] ?? {};
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and must be UTF8.`);
  return names;
}

async function lockStart(url: string, onWait: () => void): Promise<() => Promise<void>> {
  const driver = new PostgresDriver(url, true);
  const connection = await driver.acquireConnection();
  const release = (): Promise<void> =>
    driver.releaseConnection(connection).then(() => driver.destroy());
  const run = (text: string) =>
    connection.executeQuery<{ taken: boolean }>(CompiledQuery.raw(text));
  try {
    const { rows } = await run(`select pg_try_advisory_lock(${lockKey('start')}) as taken`);
    if (!rows[0]?.taken) {
      onWait();
      await run(`set lock_timeout = 0; select pg_advisory_lock(${lockKey('start')})`);
    }
  } catch (error) {
    await release();
    throw error;
  }
  return release;
}

/** Every connection holds this lock shared, and a session's own share does not stand in its way. */
async function isInUse(url: string): Promise<boolean> {
  const driver = new PostgresDriver(url, true);
  const connection = await driver.acquireConnection();
  try {
    const query = CompiledQuery.raw(`select pg_try_advisory_xact_lock(${lockKey('use')}) as taken`);
    const { rows } = await connection.executeQuery<{ taken: boolean }>(query);
    return rows[0]?.taken === false;
  } finally {
    await driver.releaseConnection(connection).then(() => driver.destroy());
  }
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
    lockStart: (onWait) => lockStart(url, onWait),
  };
}
