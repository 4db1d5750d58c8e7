// Moves a store's rows out and in, the same way for every engine.
import { sql as raw } from 'kysely';
import type { Sql, Tables } from '../database/tables';
import type { Page } from './format';

interface Copying {
  /** Indexed columns to page by. The order of writing would tell when a report came. */
  by: string[];
  /** As many as fit in memory at their largest. */
  rows: number;
  generatesKeys?: true;
}

/** Each table comes after those that it refers to. A new table does not compile until it is here. */
const copying: Record<Exclude<keyof Tables, 'kysely_migration'>, Copying> = {
  records: { by: ['key'], rows: 200, generatesKeys: true },
  field_values: { by: ['record'], rows: 2000 },
  model_revisions: { by: ['environment'], rows: 1000 },
  files: { by: ['token'], rows: 1000 },
  outbox: { by: ['key'], rows: 100, generatesKeys: true },
  scheduled_actions: { by: ['key'], rows: 1000, generatesKeys: true },
  search_indexes: { by: ['name'], rows: 100 },
  search_records: { by: ['store', 'object_id'], rows: 500 },
  users: { by: ['id'], rows: 1000 },
  access_tokens: { by: ['token_hash'], rows: 1000 },
  mailed_codes: { by: ['code_hash'], rows: 1000 },
  setup_codes: { by: ['code_hash'], rows: 1000 },
  preview_links: { by: ['id'], rows: 1000 },
  favourites: { by: ['key'], rows: 1000, generatesKeys: true },
  attempts: { by: ['subject_hash'], rows: 1000 },
  mail: { by: ['key'], rows: 500, generatesKeys: true },
  shipments: { by: ['key'], rows: 1000, generatesKeys: true },
  order_documents: { by: ['key'], rows: 1, generatesKeys: true },
  messages: { by: ['key'], rows: 500 },
  events: { by: ['created_at'], rows: 1000 },
  counters: { by: ['name'], rows: 1000 },
};

export const tables: readonly [name: string, Copying][] = Object.entries(copying);

type Row = Record<string, unknown>;

/** Rows that tie with a page's last one join that page, so the columns need not be unique. */
export async function* pagesOf(
  sql: Sql,
  name: string,
  { by, rows }: Copying,
): AsyncIterable<Row[]> {
  const columns = raw.join(by.map((column) => raw.ref(column)));
  let rest = raw`from ${raw.table(name)} where true`;
  for (;;) {
    const edge = raw<Row>`select ${columns} ${rest} order by ${columns} limit 1 offset ${rows - 1}`;
    const [last] = (await edge.execute(sql)).rows;
    const bound = last && raw.join(Object.values(last));
    const upTo = bound ? raw`and (${columns}) <= (${bound})` : raw``;
    const page = await raw<Row>`select * ${rest} ${upTo} order by ${columns}`.execute(sql);
    if (page.rows.length > 0) yield page.rows;
    if (!bound) return;
    rest = raw`from ${raw.table(name)} where (${columns}) > (${bound})`;
  }
}

const rowsPerInsert = 200;

export async function insertPage(sql: Sql, table: string, { columns, rows }: Page): Promise<void> {
  const untyped = sql.withTables<Record<string, Row>>();
  for (let start = 0; start < rows.length; start += rowsPerInsert) {
    const values = rows
      .slice(start, start + rowsPerInsert)
      .map((row) => Object.fromEntries(columns.map((column, at) => [column, row[at]])));
    await untyped.insertInto(table).values(values).execute();
  }
}
