import type { ColumnDefinitionBuilder, Generated, Kysely } from 'kysely';
import type { ContactCategory, MessageStatus, Status } from '../contracts/portal-terms';
import { generatedKey } from '../../monomer/backend/database/portable';

/** Whether the demo made a row. A start settles those that are older than this mark. */
export type Origin = 'real' | 'demo' | 'unknown';

export type Kind = 'sample' | 'order';

/** One line of a sample request, or a whole order. Both move through statuses to the customer. */
export interface ShipmentTable {
  key: Generated<number>;
  kind: Kind;
  number: string;
  user_id: string;
  /** `Line[]` as JSON. */
  items: string;
  /** Of the first line, for the chart. */
  sku: string;
  note: string;
  status: Status;
  tracking_code: string | null;
  /** `Move[]` as JSON, oldest first. */
  log: string;
  created_at: number;
  /** What staff search in, without case or accents. */
  folded: string;
  /** Recognises a request that is sent again. */
  request_hash: string | null;
}

export interface DocumentTable {
  key: Generated<number>;
  shipment: number;
  name: string;
  size: number;
  hash: string;
  content: Uint8Array;
}

export interface MessageTable {
  /** Random, so that it does not place a report among what else happened that day. */
  key: number;
  category: ContactCategory;
  user_id: string | null;
  /** `MessageContent` as JSON. */
  content: string;
  status: MessageStatus;
  handled_by: string | null;
  handled_at: number | null;
  created_at: number;
  folded: string;
  request_hash: string | null;
  origin: Origin;
}

export interface PortalTables {
  shipments: ShipmentTable;
  order_documents: DocumentTable;
  messages: MessageTable;
  events: { user_id: string; name: string; context: string; data: string; created_at: number };
  counters: { name: string; value: number };
}

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const mayBeOfUser = (column: ColumnDefinitionBuilder) =>
  column.references('users.id').onDelete('cascade');
const ofUser = (column: ColumnDefinitionBuilder) => mayBeOfUser(column).notNull();

/** Those that end in `folded` let a queue be searched and counted without reading its rows. */
const indexes: [table: keyof PortalTables, ...columns: string[]][] = [
  ['shipments', 'kind', 'created_at', 'key', 'folded'],
  ['shipments', 'kind', 'status', 'created_at', 'key', 'folded'],
  ['shipments', 'kind', 'status'],
  ['shipments', 'kind', 'sku', 'created_at'],
  ['shipments', 'user_id', 'kind', 'created_at', 'key'],
  ['shipments', 'request_hash'],
  ['order_documents', 'shipment', 'name', 'size', 'hash'],
  ['messages', 'status', 'created_at'],
  ['messages', 'created_at'],
  ['messages', 'user_id'],
  ['messages', 'request_hash'],
  ['events', 'user_id'],
  ['events', 'created_at'],
];

export async function createPortal({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('shipments')
    .addColumn('key', 'integer', generatedKey)
    .addColumn('kind', 'text', required)
    .addColumn('number', 'text', required)
    .addColumn('user_id', 'text', ofUser)
    .addColumn('items', 'text', required)
    .addColumn('sku', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('tracking_code', 'text')
    .addColumn('log', 'text', required)
    .addColumn('created_at', 'double precision', required)
    .addColumn('folded', 'text', required)
    .addColumn('request_hash', 'text')
    .execute();
  await schema
    .createTable('order_documents')
    .addColumn('key', 'integer', generatedKey)
    .addColumn('shipment', 'integer', (column) =>
      column.notNull().references('shipments.key').onDelete('cascade'),
    )
    .addColumn('name', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('hash', 'text', required)
    .addColumn('content', 'blob', required)
    .execute();
  await schema
    .createTable('messages')
    .addColumn('key', 'integer', (column) => column.primaryKey())
    .addColumn('category', 'text', required)
    .addColumn('user_id', 'text', mayBeOfUser)
    .addColumn('content', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('handled_by', 'text')
    .addColumn('handled_at', 'double precision')
    .addColumn('created_at', 'double precision', required)
    .addColumn('folded', 'text', required)
    .addColumn('request_hash', 'text')
    .execute();
  await schema
    .createTable('events')
    .addColumn('user_id', 'text', ofUser)
    .addColumn('name', 'text', required)
    .addColumn('context', 'text', required)
    .addColumn('data', 'text', required)
    .addColumn('created_at', 'double precision', required)
    .execute();
  await schema
    .createTable('counters')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'integer', required)
    .execute();

  for (const [table, ...columns] of indexes) {
    const name = `${table}_by_${columns.join('_')}`;
    await schema.createIndex(name).on(table).columns(columns).execute();
  }
}
