// The store's own schema. Append only: a step that has shipped never changes.
import type { CreateTableBuilder, Kysely, Migration } from 'kysely';
import { deliveryMigrations } from './delivery-tables';
import { createFormMessages } from './form-tables';
import { identityMigrations } from './identity-migrations';
import { generatedKey } from './portable';
import { searchMigrations } from './search-tables';
import { teamMigrations } from './team-tables';
import { upkeepMigrations } from './upkeep-tables';

type Table = CreateTableBuilder<string, string>;

function withColumns(
  table: Table,
  type: 'text' | 'integer' | 'double precision',
  names: { required?: string[]; optional?: string[] },
): Table {
  const { required = [], optional = [] } = names;
  return [...required, ...optional].reduce(
    (built, name) =>
      built.addColumn(name, type, (column) =>
        required.includes(name) ? column.notNull() : column,
      ),
    table,
  );
}

async function createRecords({ schema }: Kysely<unknown>): Promise<void> {
  const place = ['environment', 'kind', 'stage'];
  let records: Table = schema.createTable('records').addColumn('key', 'integer', generatedKey);
  records = withColumns(records, 'text', { required: [...place, 'id'], optional: ['parent'] });
  records = withColumns(records, 'integer', {
    required: ['version'],
    optional: ['published_version', 'published_counter', 'archived_version'],
  });
  records = withColumns(records, 'double precision', {
    optional: ['created_at', 'updated_at', 'published_at', 'first_published_at', 'archived_at'],
  });
  // The document comes last, so that reading the other columns never has to pass it.
  await withColumns(records, 'text', { required: ['document'] })
    .addUniqueConstraint('records_identity', [...place, 'id'])
    .execute();
  // With what lists are usually ordered by, so that a page is found in the index alone.
  const usual = ['updated_at', 'published_at', 'first_published_at', 'created_at'];
  await schema
    .createIndex('records_by_parent')
    .on('records')
    .columns([...place, 'parent', 'id', 'archived_version', ...usual])
    .execute();

  await schema
    .createTable('model_revisions')
    .addColumn('environment', 'text', (column) => column.primaryKey())
    .addColumn('revision', 'text', (column) => column.notNull())
    .execute();
}

async function createFieldValues({ schema }: Kysely<unknown>): Promise<void> {
  let values: Table = schema
    .createTable('field_values')
    .addColumn('record', 'integer', (column) =>
      column.notNull().references('records.key').onDelete('cascade'),
    );
  values = withColumns(values, 'text', {
    required: ['field', 'locale'],
    optional: ['text', 'link_type'],
  });
  values = withColumns(values, 'double precision', { optional: ['number', 'longitude'] });
  await withColumns(values, 'text', { optional: ['folded'] }).execute();

  const index = (name: string, columns: string[]): Promise<void> =>
    schema.createIndex(name).on('field_values').columns(columns).execute();
  await index('field_values_by_record', ['record', 'field', 'locale']);
  await index('field_values_by_text', ['text', 'field']);
}

async function createFiles({ schema }: Kysely<unknown>): Promise<void> {
  const files = schema
    .createTable('files')
    .addColumn('token', 'text', (column) => column.primaryKey());
  const described = withColumns(files, 'text', {
    required: ['hash', 'content_type'],
    optional: ['address'],
  });
  await withColumns(described, 'double precision', { required: ['size', 'created_at'] }).execute();
  await schema.createIndex('files_by_hash').on('files').column('hash').execute();
}

async function createOutbox({ schema }: Kysely<unknown>): Promise<void> {
  let outbox: Table = schema.createTable('outbox').addColumn('key', 'integer', generatedKey);
  outbox = withColumns(outbox, 'integer', { required: ['attempts'] });
  outbox = withColumns(outbox, 'double precision', { required: ['created_at', 'due_at'] });
  await withColumns(outbox, 'text', {
    required: ['webhook', 'topic', 'idempotency_key', 'payload'],
  }).execute();
  await schema
    .createIndex('outbox_by_webhook')
    .on('outbox')
    .columns(['webhook', 'key', 'due_at'])
    .execute();
}

async function createScheduledActions({ schema }: Kysely<unknown>): Promise<void> {
  const name = 'scheduled_actions';
  let actions: Table = schema.createTable(name).addColumn('key', 'integer', generatedKey);
  actions = withColumns(actions, 'double precision', {
    required: ['scheduled_for', 'leased_until'],
  });
  await withColumns(actions, 'text', {
    required: ['id', 'environment', 'entity_id', 'status', 'document'],
  })
    .addUniqueConstraint(`${name}_identity`, ['id'])
    .execute();
  await schema
    .createIndex(`${name}_by_status`)
    .on(name)
    .columns(['status', 'scheduled_for'])
    .execute();
  await schema.createIndex(`${name}_by_entity`).on(name).column('entity_id').execute();
}

async function leaseOutbox({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('outbox')
    .addColumn('leased_until', 'double precision', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createIndex('outbox_by_lease')
    .on('outbox')
    .columns(['leased_until', 'webhook'])
    .execute();
}

async function createKeptRows({ schema }: Kysely<unknown>): Promise<void> {
  const kept = schema.createTable('kept_rows').addColumn('key', 'integer', generatedKey);
  await withColumns(kept, 'text', { required: ['kind', 'name', 'page'] }).execute();
}

export const keptRowsStep = '0015-kept-rows';

export const migrations: Record<string, Migration> = {
  '0001-records': { up: createRecords },
  '0002-field-values': { up: createFieldValues },
  '0003-files': { up: createFiles },
  '0004-outbox': { up: createOutbox },
  '0006-scheduled-actions': { up: createScheduledActions },
  ...searchMigrations,
  ...deliveryMigrations,
  ...identityMigrations,
  ...teamMigrations,
  ...upkeepMigrations,
  '0013-outbox-leases': { up: leaseOutbox },
  [keptRowsStep]: { up: createKeptRows },
  '0016-form-messages': { up: createFormMessages },
};
