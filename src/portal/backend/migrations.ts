// The portal's part of the store's schema. Append only: a step that has shipped never changes.
import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { generatedKey, type Step } from 'monomer/backend';
import { accountAddress } from './shipments';
import { addEmailChanges } from './email-change-table';
import type { PortalSql, PortalTables } from './tables';
import { foldedUser } from './users';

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

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  const users = schema.alterTable('users');
  const defaults = { language: 'pt', profile: '{}', company: '', tax_id: '' };
  for (const [name, value] of Object.entries(defaults)) {
    await users.addColumn(name, 'text', (column) => column.notNull().defaultTo(value)).execute();
  }
  for (const name of ['owner', 'distributor']) await users.addColumn(name, 'text').execute();
  await schema
    .createTable('favourites')
    .addColumn('key', 'integer', generatedKey)
    .addColumn('user_id', 'text', ofUser)
    .addColumn('entry_id', 'text', required)
    .addColumn('category', 'text', required)
    .addColumn('sku', 'text')
    .addUniqueConstraint('favourites_identity', ['user_id', 'entry_id'])
    .execute();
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

async function makeUsersSearchable(database: PortalSql): Promise<void> {
  await database.schema
    .alterTable('users')
    .addColumn('folded', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  await database.schema
    .createIndex('users_by_role')
    .on('users')
    .columns(['role', 'created_at', 'id', 'confirmed_at', 'owner', 'folded'])
    .execute();
  for (const user of await database.selectFrom('users').selectAll().execute()) {
    const folded = foldedUser(user);
    await database.updateTable('users').set({ folded }).where('id', '=', user.id).execute();
  }
}

const markOrigins: Step = async ({ schema }, { columnsOf }) => {
  // Some stores got it with Monomer's own step for origins.
  if ((await columnsOf('messages')).includes('origin')) return;
  await schema
    .alterTable('messages')
    .addColumn('origin', 'text', (column) => column.notNull().defaultTo('unknown'))
    .execute();
  await schema.dropIndex('users_by_role').execute();
  await schema
    .createIndex('users_by_role')
    .on('users')
    .columns(['role', 'created_at', 'id', 'erased_at', 'confirmed_at', 'owner', 'folded'])
    .execute();
};

/** The address that an account has now is the best that is known of its earlier records. */
async function keepAddressesAndAnswers(database: PortalSql): Promise<void> {
  await database.schema.alterTable('shipments').addColumn('address', 'text').execute();
  await database.schema
    .alterTable('messages')
    .addColumn('answers', 'text', (column) => column.notNull().defaultTo('[]'))
    .execute();
  const customers = await database
    .selectFrom('users')
    .select(['id', 'profile'])
    .where('erased_at', 'is', null)
    .where('id', 'in', database.selectFrom('shipments').select('user_id'))
    .execute();
  for (const customer of customers) {
    await database
      .updateTable('shipments')
      .set({ address: JSON.stringify(accountAddress(customer)) })
      .where('user_id', '=', customer.id)
      .execute();
  }
}

export const migrations = {
  '0001-tables': createTables,
  '0002-user-search': makeUsersSearchable,
  '0003-origins': markOrigins,
  '0004-addresses-and-answers': keepAddressesAndAnswers,
  '0005-email-changes': addEmailChanges,
};
