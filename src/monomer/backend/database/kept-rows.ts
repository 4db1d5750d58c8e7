// A backup may hold rows of a module that the project does not declare. They wait in `kept_rows`,
// and go to their tables when it does.
import { sql as raw, type Selectable } from 'kysely';
import type { Engine } from './engine';
import { codeOf } from './faults';
import type { Layout } from './layout';
import { insertRows, pageSchema, pageText, rowsIn, type Page } from './pages';
import type { KeptRowsTable, Sql } from './tables';

type Kept = Omit<Selectable<KeptRowsTable>, 'key'>;
type Row = Record<string, unknown>;

/** Stores what the schema has a place for, and gives the rest to be kept. */
export async function placePage(
  sql: Sql,
  { engine, layout }: { engine: Engine; layout: Layout },
  name: string,
  page: Page,
): Promise<Kept | undefined> {
  const copying = layout.tables.get(name);
  const present = copying ? await engine.columnNames(sql, name) : [];
  if (!copying || present.length === 0) return { kind: 'rows', name, page: pageText(rowsIn(page)) };
  const placed = page.columns.filter((column) => present.includes(column));
  await insertRows(sql, name, rowsIn(page, placed));
  const rest = page.columns.filter((column) => !present.includes(column));
  if (rest.length === 0) return undefined;
  return { kind: 'columns', name, page: pageText(rowsIn(page, [...copying.by, ...rest])) };
}

/** A row whose user has been removed meanwhile would have gone with them, so it is left out. */
async function insertUnlessOrphan(sql: Sql, table: string, row: Row): Promise<void> {
  await raw`savepoint kept_row`.execute(sql);
  await insertRows(sql, table, [row]).catch((error: unknown) => {
    if (!['23503', 'SQLITE_CONSTRAINT_FOREIGNKEY'].includes(codeOf(error))) throw error;
    return raw`rollback to savepoint kept_row`.execute(sql);
  });
  await raw`release savepoint kept_row`.execute(sql);
}

async function fillColumns(sql: Sql, table: string, by: string[], row: Row): Promise<void> {
  let change = sql.withTables<Record<string, Row>>().updateTable(table).set(row);
  for (const column of by) change = change.where(raw.ref(column), '=', row[column]);
  await change.execute();
}

/** Makes a table generate keys beyond those of its rows, and beyond `lastKey`. */
export async function resumeKeys(
  sql: Sql,
  engine: Engine,
  table: string,
  lastKey = 0,
): Promise<void> {
  const highest = raw<{ key: number | null }>`select max(key) as key from ${raw.table(table)}`;
  const { rows } = await highest.execute(sql);
  await engine.resume(sql, table, Math.max(lastKey, rows[0]?.key ?? 0));
}

/** Moves each kept page that now has a place. */
export async function adoptKeptRows(sql: Sql, engine: Engine, layout: Layout): Promise<void> {
  const waiting = await sql
    .selectFrom('kept_rows')
    .select(['key', 'name'])
    .orderBy('key')
    .execute();
  for (const [table, { by, generatesKeys }] of layout.tables) {
    for (const { key } of waiting.filter(({ name }) => name === table)) {
      const present = await engine.columnNames(sql, table);
      const kept = sql.selectFrom('kept_rows').selectAll().where('key', '=', key);
      const { kind, page: text } = await kept.executeTakeFirstOrThrow();
      const page = pageSchema.parse(JSON.parse(text));
      if (!page.columns.every((column) => present.includes(column))) continue;
      for (const row of rowsIn(page)) {
        if (kind === 'rows') await insertUnlessOrphan(sql, table, row);
        else await fillColumns(sql, table, by, row);
      }
      await sql.deleteFrom('kept_rows').where('key', '=', key).execute();
      if (generatesKeys && kind === 'rows') await resumeKeys(sql, engine, table);
    }
  }
}
