import { sql, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';
import { createMail } from './mail-tables';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const ofUser = (column: ColumnDefinitionBuilder) =>
  column.notNull().references('users.id').onDelete('cascade');

async function createAccounts({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('users')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('first_name', 'text', (column) => column.notNull())
    .addColumn('last_name', 'text', (column) => column.notNull())
    .addColumn('role', 'text', (column) => column.notNull())
    .addColumn('password_hash', 'text', (column) => column.notNull())
    .addColumn('created_at', 'double precision', (column) => column.notNull())
    .addColumn('last_access_at', 'double precision')
    .execute();
  await schema
    .createTable('access_tokens')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', (column) =>
      column.notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('expires_at', 'double precision', (column) => column.notNull())
    .execute();
  await schema
    .createTable('failed_logins')
    .addColumn('email_hash', 'text', (column) => column.notNull())
    .addColumn('expires_at', 'double precision', (column) => column.notNull())
    .execute();

  const index = (table: string, column: string): Promise<void> =>
    schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
  await index('access_tokens', 'expires_at');
  await index('failed_logins', 'email_hash');
  await index('failed_logins', 'expires_at');
}

async function addConfirmation(database: Kysely<unknown>): Promise<void> {
  const users = database.schema.alterTable('users');
  for (const name of ['previous_access_at', 'confirmed_at']) {
    await users.addColumn(name, 'double precision').execute();
  }
  await sql`update users set confirmed_at = created_at`.execute(database);
}

async function createCodesAndAttempts({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('mailed_codes')
    .addColumn('code_hash', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', ofUser)
    .addColumn('purpose', 'text', required)
    .addColumn('expires_at', 'double precision', required)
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

async function addAccountStates({ schema }: Kysely<unknown>): Promise<void> {
  const users = schema.alterTable('users');
  await users
    .addColumn('origin', 'text', (column) => column.notNull().defaultTo('unknown'))
    .execute();
  await users.addColumn('erased_at', 'double precision').execute();
  await schema
    .createTable('setup_codes')
    .addColumn('code_hash', 'text', (column) => column.primaryKey())
    .addColumn('expires_at', 'double precision', required)
    .execute();
  await schema
    .createTable('preview_links')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('entry_id', 'text', required)
    .addColumn('locale', 'text', required)
    .addColumn('user_id', 'text', (column) =>
      column.notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('created_at', 'double precision', required)
    .addColumn('expires_at', 'double precision', required)
    .execute();
}

async function addSitePreviews({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('preview_links').addColumn('site', 'text').execute();
}

export const identityMigrations: Record<string, Migration> = {
  '0005-accounts': { up: createAccounts },
  '0008-customer-details': { up: addConfirmation },
  '0009-customer-tables': { up: createCodesAndAttempts },
  '0010-mail': { up: createMail },
  '0014-account-states': { up: addAccountStates },
  '0018-site-previews': { up: addSitePreviews },
};
