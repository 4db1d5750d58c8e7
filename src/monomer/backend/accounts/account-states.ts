// The store's step for demo marks, deleted accounts, the first user's link and shared previews.
import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function addAccountStates({ schema }: Kysely<unknown>): Promise<void> {
  for (const table of ['users', 'messages']) {
    await schema
      .alterTable(table)
      .addColumn('origin', 'text', (column) => column.notNull().defaultTo('unknown'))
      .execute();
  }
  await schema.alterTable('users').addColumn('erased_at', 'double precision').execute();
  await schema.dropIndex('users_by_role').execute();
  await schema
    .createIndex('users_by_role')
    .on('users')
    .columns(['role', 'created_at', 'id', 'erased_at', 'confirmed_at', 'owner', 'folded'])
    .execute();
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
