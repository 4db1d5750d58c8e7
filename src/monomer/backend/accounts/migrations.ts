import { sql, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';
import { generatedKey } from '../database/portable';
import type { Sql } from '../database/tables';
import { createMail } from '../mail/tables';
import { addAccountStates } from './account-states';
import { createPortal } from '../../../portal/backend/tables';
import { foldedUser } from './users';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const ofUser = (column: ColumnDefinitionBuilder) =>
  column.notNull().references('users.id').onDelete('cascade');

async function describeCustomers(database: Kysely<unknown>): Promise<void> {
  const users = database.schema.alterTable('users');
  const defaults = { language: 'pt', profile: '{}', company: '', tax_id: '' };
  for (const [name, value] of Object.entries(defaults)) {
    await users.addColumn(name, 'text', (column) => column.notNull().defaultTo(value)).execute();
  }
  for (const name of ['owner', 'distributor']) await users.addColumn(name, 'text').execute();
  for (const name of ['previous_access_at', 'confirmed_at']) {
    await users.addColumn(name, 'double precision').execute();
  }
  await sql`update users set confirmed_at = created_at`.execute(database);
}

async function createCustomerTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('mailed_codes')
    .addColumn('code_hash', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', ofUser)
    .addColumn('purpose', 'text', required)
    .addColumn('expires_at', 'double precision', required)
    .execute();
  await schema
    .createTable('favourites')
    .addColumn('key', 'integer', generatedKey)
    .addColumn('user_id', 'text', ofUser)
    .addColumn('entry_id', 'text', required)
    .addColumn('category', 'text', required)
    .addColumn('sku', 'text')
    .addUniqueConstraint('favourites_identity', ['user_id', 'entry_id'])
    .execute();
  await schema.dropTable('failed_logins').execute();
  await schema
    .createTable('attempts')
    .addColumn('subject_hash', 'text', required)
    .addColumn('expires_at', 'double precision', required)
    .execute();

  const index = (table: string, column: string): Promise<void> =>
    schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
  await index('access_tokens', 'user_id');
  await index('mailed_codes', 'user_id');
  await index('mailed_codes', 'expires_at');
  await index('attempts', 'subject_hash');
  await index('attempts', 'expires_at');
}

async function makeUsersSearchable(database: Sql): Promise<void> {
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

export const customerMigrations: Record<string, Migration> = {
  '0008-customer-details': { up: describeCustomers },
  '0009-customer-tables': { up: createCustomerTables },
  '0010-mail': { up: createMail },
  '0011-portal': { up: createPortal },
  '0012-user-search': { up: makeUsersSearchable },
  '0014-account-states': { up: addAccountStates },
};
