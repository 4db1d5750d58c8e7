import type { Generated, Kysely } from 'kysely';
import type { DeliveryTables } from './delivery-tables';
import type { FormMessageTable } from './form-tables';
import type { IdentityTables } from './identity-tables';
import type { SearchTables } from './search-tables';
import type { MissingAddressTable } from './upkeep-tables';

/** Every resource is a JSON document, with the `sys` values that lists need beside it. */
export interface RecordTable {
  key: Generated<number>;
  /** Empty for what belongs to the space. */
  environment: string;
  kind: string;
  /** The others are a release's, or hold the history of something in the trash, by its id. */
  stage: 'draft' | 'published' | `${'copy' | 'base' | 'taken' | 'trash'}:${string}`;
  id: string;
  /** An entry's content type, or a snapshot's entry. */
  parent: string | null;
  version: number;
  published_version: number | null;
  published_counter: number | null;
  archived_version: number | null;
  // Times are milliseconds since 1970.
  created_at: number | null;
  updated_at: number | null;
  published_at: number | null;
  first_published_at: number | null;
  archived_at: number | null;
  document: string;
}

/** One row for each value, list item or link of a record: what filters and orders read. */
export interface FieldValueTable {
  record: number;
  field: string;
  locale: string;
  /** A string to compare exactly, or a link's target. */
  text: string | null;
  link_type: string | null;
  /** A number, a time, a boolean or a latitude. */
  number: number | null;
  longitude: number | null;
  /** Text without case or accents, to search in. */
  folded: string | null;
}

/** Changes with an environment's model, so that every process knows when its cache is stale. */
export interface ModelRevisionTable {
  environment: string;
  revision: string;
}

export interface FileTable {
  token: string;
  hash: string;
  size: number;
  /** Null for an upload, which is never served. */
  address: string | null;
  content_type: string;
  created_at: number;
}

export interface OutboxTable {
  key: Generated<number>;
  webhook: string;
  topic: string;
  idempotency_key: string;
  attempts: number;
  created_at: number;
  /** When to try next. */
  due_at: number;
  /** Until then some backend is sending it, and the webhook's other events wait. */
  leased_until: Generated<number>;
  payload: string;
}

export interface ScheduledActionTable {
  key: Generated<number>;
  id: string;
  /** The id or alias that it was given, which is followed when the action runs. */
  environment: string;
  entity_id: string;
  status: 'scheduled' | 'inProgress' | 'succeeded' | 'failed' | 'canceled';
  scheduled_for: number;
  leased_until: number;
  document: string;
}

/** What a restore had no place for, because its module was not declared. */
export interface KeptRowsTable {
  key: Generated<number>;
  kind: 'step' | 'rows' | 'columns';
  /** Of the step, or of the table. */
  name: string;
  /** A page of a backup. Empty for a step. */
  page: string;
}

export interface Tables extends IdentityTables, SearchTables, DeliveryTables {
  records: RecordTable;
  field_values: FieldValueTable;
  model_revisions: ModelRevisionTable;
  files: FileTable;
  outbox: OutboxTable;
  scheduled_actions: ScheduledActionTable;
  form_messages: FormMessageTable;
  missing_addresses: MissingAddressTable;
  kept_rows: KeptRowsTable;
  kysely_migration: { name: string; timestamp: string };
}

/** A connection or a transaction. `Own` is a module's tables, and its columns in Monomer's. */
export type Sql<Own = unknown> = Kysely<Tables & Own>;
