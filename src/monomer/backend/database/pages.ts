// Rows as a backup holds them.
import { z } from 'zod';
import type { Sql } from './tables';

/** Of a table or a column. */
export const plainName = /^[a-z_][a-z0-9_]{0,62}$/;

const bytes = z
  .object({ base64: z.string() })
  .transform((cell) => Buffer.from(cell.base64, 'base64'));

export const pageSchema = z.object({
  columns: z.array(z.string().regex(plainName)).min(1),
  rows: z.array(z.array(z.union([z.string(), z.null(), z.number(), bytes]))),
});

export type Page = z.infer<typeof pageSchema>;

function cellOf(value: unknown): unknown {
  const held = value instanceof ArrayBuffer ? Buffer.from(value) : value;
  return Buffer.isBuffer(held) ? { base64: held.toString('base64') } : held;
}

export function pageText(rows: readonly Record<string, unknown>[]): string {
  const columns = Object.keys(rows[0] ?? {});
  return JSON.stringify({ columns, rows: rows.map((row) => Object.values(row).map(cellOf)) });
}

type Row = Record<string, unknown>;

export function rowsIn({ columns, rows }: Page, wanted = columns): Row[] {
  const places = wanted.map((column) => [column, columns.indexOf(column)] as const);
  return rows.map((row) => Object.fromEntries(places.map(([column, at]) => [column, row[at]])));
}

const rowsPerInsert = 200;

export async function insertRows(sql: Sql, table: string, rows: Row[]): Promise<void> {
  const untyped = sql.withTables<Record<string, Row>>();
  for (let start = 0; start < rows.length; start += rowsPerInsert) {
    await untyped
      .insertInto(table)
      .values(rows.slice(start, start + rowsPerInsert))
      .execute();
  }
}
