import type { Kysely, Migration } from 'kysely';

export interface SearchIndexTable {
  name: string;
  /** Names its set of records. Moving an index hands this on, and copies nothing. */
  store: string;
  /** Counts the writes to the store, so that any process can tell what its memory lacks. */
  revision: number;
  /** Set on a replica, which is another order of its primary's records. */
  primary_name: string | null;
  settings: string;
  /** The attributes that it or its replicas sort by, as JSON. */
  sorted_by: string;
}

export interface SearchRecordTable {
  store: string;
  object_id: string;
  revision: number;
  /** Null once deleted. */
  body: string | null;
}

export interface SearchTables {
  search_indexes: SearchIndexTable;
  search_records: SearchRecordTable;
}

async function createSearch({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('search_indexes')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('store', 'text', (column) => column.notNull())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('primary_name', 'text')
    .addColumn('settings', 'text', (column) => column.notNull())
    .addColumn('sorted_by', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('search_records')
    .addColumn('store', 'text', (column) => column.notNull())
    .addColumn('object_id', 'text', (column) => column.notNull())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('body', 'text')
    .addPrimaryKeyConstraint('search_records_identity', ['store', 'object_id'])
    .execute();
  await schema
    .createIndex('search_records_by_revision')
    .on('search_records')
    .columns(['store', 'revision'])
    .execute();
}

export const searchMigrations: Record<string, Migration> = { '0007-search': { up: createSearch } };
