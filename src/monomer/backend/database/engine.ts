import type { Dialect } from 'kysely';
import type { Sql } from './tables';

/** Where a store lies. The database and the files are in `dataDir`, unless they have an address. */
export interface StorePlace {
  dataDir: string;
  databaseUrl?: string;
  filesUrl?: string;
}

/** All that differs between SQLite and PostgreSQL. The rest of the backend writes portable SQL. */
export interface Engine {
  /** For messages. It holds no password. */
  name: string;
  /** A writer's transaction begins by waiting for every other writer, in any process. */
  dialect(role: 'reader' | 'writer'): Dialect;
  /** In the order in which they were made. */
  tableNames(sql: Sql): Promise<string[]>;
  /** None if there is no such table. */
  columnNames(sql: Sql, table: string): Promise<string[]>;
  /** The last key that a table generated, which may since have been deleted. */
  lastKey(sql: Sql, table: string): Promise<number>;
  /** After rows were put into a table with keys of their own. */
  resume(sql: Sql, table: string, lastKey: number): Promise<void>;
  /** Waits for a lock that no writer needs, and gives its release. It ends with the process. */
  lockStart(onWait: () => void): Promise<() => Promise<void>>;
  /**
   * Takes the place of the store's one site, or a place beside others that share it too. Gives its
   * release, or nothing if it cannot be had. It ends with the process.
   */
  claimForSite(isShared: boolean): Promise<(() => Promise<void>) | undefined>;
  /** Whether any connection has the store open, in any process. */
  isInUse(): Promise<boolean>;
}

/** Long enough for another process to finish a large import. */
export const lockPatienceMs = 120_000;
