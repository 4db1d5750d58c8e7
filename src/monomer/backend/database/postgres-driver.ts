// Connections to PostgreSQL, which are replaced when they break.
import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import pg from 'pg';
import { lockPatienceMs } from './engine';
import { codeOf, StoreDownError } from './faults';

const readerConnections = 8;
const connectPatienceMs = 5000;

/** Stores in other schemas of the database have locks of their own. */
export const lockKey = (purpose: string): string =>
  `hashtext('monomer ${purpose}'), hashtext(current_schema())`;

/** The last three free the locks of a machine that has vanished. */
const sessionSettings = `
  set jit = off;
  set random_page_cost = 1.1;
  set lock_timeout = ${lockPatienceMs};
  set idle_in_transaction_session_timeout = ${lockPatienceMs};
  set tcp_keepalives_idle = 10;
  set tcp_keepalives_interval = 3`;

const markInUse = `select pg_advisory_lock_shared(${lockKey('use')})`;

/** Every whole number that is stored came from JavaScript, so it fits. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** The classes of connection and shutdown, too many clients, a standby, a lock held too long. */
const outages = /^(08|57P|53300|25006|25P03|55P03)/;

class Connection implements DatabaseConnection {
  isBroken = false;

  constructor(readonly client: pg.PoolClient) {
    client.on('error', () => (this.isBroken = true));
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      const { rows, rowCount } = await this.client.query<Row & object>(sql, [...parameters]);
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      if (error instanceof pg.DatabaseError && !outages.test(codeOf(error))) throw error;
      this.isBroken = true;
      throw new StoreDownError(error);
    }
  }

  streamQuery(): never {
    throw new Error('Rows are read a page at a time, and never streamed.');
  }
}

async function run(connection: DatabaseConnection, statements: string): Promise<void> {
  await connection.executeQuery(CompiledQuery.raw(statements));
}

export class PostgresDriver implements Driver {
  private readonly pool: pg.Pool;
  private readonly connections = new WeakMap<pg.PoolClient, Connection>();

  constructor(
    connectionString: string,
    private readonly writes: boolean,
  ) {
    this.pool = new pg.Pool({
      connectionString,
      types,
      max: writes ? 1 : readerConnections,
      fallback_application_name: 'monomer',
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      idleTimeoutMillis: 60_000,
      allowExitOnIdle: true,
      // The pool's own limit would also count the wait for a turn.
      Client: class extends pg.Client {
        constructor(config?: pg.ClientConfig) {
          super({ ...config, connectionTimeoutMillis: connectPatienceMs });
        }
      },
    });
    // An idle connection that breaks is dropped by the pool, and nobody was waiting for it.
    this.pool.on('error', () => undefined);
  }

  init(): Promise<void> {
    return Promise.resolve();
  }

  async acquireConnection(): Promise<Connection> {
    const client = await this.pool.connect().catch((error: unknown) => {
      throw new StoreDownError(error);
    });
    const known = this.connections.get(client);
    if (known) return known;
    const connection = new Connection(client);
    await run(connection, `${sessionSettings}; ${markInUse}`).catch((error: unknown) => {
      client.release(true);
      throw error;
    });
    this.connections.set(client, connection);
    return connection;
  }

  /** Writers take turns as on SQLite, so what a transaction has read is still true when it writes. */
  async beginTransaction(connection: Connection): Promise<void> {
    const begin = this.writes
      ? `begin isolation level read committed; select pg_advisory_xact_lock(${lockKey('write')})`
      : 'begin isolation level repeatable read read only';
    await run(connection, begin).catch((error: unknown) => {
      connection.isBroken = true;
      throw error;
    });
  }

  commitTransaction(connection: Connection): Promise<void> {
    return run(connection, 'commit');
  }

  /** If this fails, closing the connection rolls back, and the first error is the one to tell. */
  async rollbackTransaction(connection: Connection): Promise<void> {
    await run(connection, 'rollback').catch(() => (connection.isBroken = true));
  }

  releaseConnection({ client, isBroken }: Connection): Promise<void> {
    return Promise.resolve(client.release(isBroken));
  }

  destroy(): Promise<void> {
    return this.pool.end();
  }
}
