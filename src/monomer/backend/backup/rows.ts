// Reads a store's rows, the same way for every engine.
import { sql as raw } from 'kysely';
import type { Database } from '../database/database';
import type { Engine } from '../database/engine';
import type { Copying } from '../database/layout';
import { appliedSteps } from '../database/schema';
import type { Sql } from '../database/tables';

type Row = Record<string, unknown>;

/** Rows that tie with a page's last one join that page, so the columns need not be unique. */
export async function* pagesOf(
  sql: Sql,
  name: string,
  { by, rows }: Copying,
): AsyncIterable<Row[]> {
  const columns = raw.join(by.map((column) => raw.ref(column)));
  let rest = raw`from ${raw.table(name)} where ${raw.ref(by[0])} is not null`;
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

/** Tables that a module left behind, in the order in which they were made. */
export async function undeclaredTables(
  sql: Sql,
  { engine, layout }: Pick<Database, 'engine' | 'layout'>,
): Promise<string[]> {
  // Without such a module, any other table belongs to another program.
  if ((await appliedSteps(sql, engine, layout)).every((step) => layout.steps.has(step))) return [];
  const names = await engine.tableNames(sql);
  return names.filter((name) => !layout.tables.has(name) && !/^(kysely|sqlite)_/.test(name));
}

/** Nothing is known of such a table, so it is read by its first column, a few rows at a time. */
export async function* undeclaredPages(
  sql: Sql,
  engine: Engine,
  name: string,
): AsyncIterable<Row[]> {
  const [first = ''] = await engine.columnNames(sql, name);
  const blank = raw<Row>`select * from ${raw.table(name)} where ${raw.ref(first)} is null`;
  const { rows } = await blank.execute(sql);
  if (rows.length > 0) yield rows;
  yield* pagesOf(sql, name, { by: [first], rows: 20 });
}
