// What the Studio's search and its list of missing addresses keep.
import { sql, SqliteAdapter, type Kysely, type Migration } from 'kysely';
import { wordIndexes } from './portable';

export interface MissingAddressTable {
  path: string;
  count: number;
  /** As 2025-01-31. */
  last_day: string;
  is_dismissed: number;
}

/** Gives what is stored already the row that holds its title in every language. */
async function addTitles(database: Kysely<unknown>): Promise<void> {
  const add = (owners: unknown, field: string): Promise<unknown> =>
    sql`insert into field_values (record, field, locale, folded, number)
      select v.record, '.title', '', string_agg(v.folded, ' '), min(length(v.folded))
      from records cross join field_values v
      where ${owners} and v.record = records.key and v.field = ${field} and v.folded is not null
      group by v.record`.execute(database);

  await add(sql`kind = 'Asset'`, 'title');
  const types = sql<Record<'environment' | 'id' | 'document', string>>`
    select environment, id, document from records
    where kind = 'ContentType' and stage = 'published'`;
  for (const { environment, id, document } of (await types.execute(database)).rows) {
    const { displayField }: { displayField?: string | null } = JSON.parse(document);
    const owners = sql`environment = ${environment} and kind = 'Entry' and parent = ${id}`;
    if (displayField) await add(owners, displayField);
  }
}

/** Triggers keep it, so a clone or a restore needs to know nothing of it. PostgreSQL has none. */
async function indexWords(database: Kysely<unknown>): Promise<void> {
  if (!(database.getExecutor().adapter instanceof SqliteAdapter)) return;
  for (const [field, name] of Object.entries(wordIndexes)) {
    const statements = [
      // A restore drops only the tables that a backup holds.
      `drop table if exists ${name}`,
      `create virtual table ${name} using fts5(folded, content = '', contentless_delete = 1,
        detail = none, tokenize = 'unicode61 remove_diacritics 0')`,
      `insert into ${name} (rowid, folded)
        select record, folded from field_values where field = '${field}' order by record`,
      `create trigger ${name}_added after insert on field_values when new.field = '${field}'
        begin insert into ${name} (rowid, folded) values (new.record, new.folded); end`,
      `create trigger ${name}_removed after delete on field_values when old.field = '${field}'
        begin delete from ${name} where rowid = old.record; end`,
    ];
    for (const statement of statements) await sql.raw(statement).execute(database);
  }
}

async function createMissingAddresses({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('missing_addresses')
    .addColumn('path', 'text', (column) => column.primaryKey())
    .addColumn('count', 'integer', (column) => column.notNull())
    .addColumn('last_day', 'text', (column) => column.notNull())
    .addColumn('is_dismissed', 'integer', (column) => column.notNull())
    .execute();
}

export const upkeepMigrations: Record<string, Migration> = {
  '0040-titles': { up: addTitles },
  '0041-word-index': { up: indexWords },
  '0042-missing-addresses': { up: createMissingAddresses },
};
