// Brings a store's schema up to date.
import { messageOf } from '../../shared/user-error';
import type { Engine } from './engine';
import { adoptKeptRows } from './kept-rows';
import type { Layout } from './layout';
import type { Sql } from './tables';

/** Format 1 recorded a module's first two steps among Monomer's own. */
const formerNames: Record<string, string> = {
  '0011-portal': 'portal/0001-tables',
  '0012-user-search': 'portal/0002-user-search',
};

export function stepName(recorded: string): string {
  return formerNames[recorded] ?? recorded;
}

/** Who wrote a step that this code lacks. The steps of a module that is not declared are no bar. */
export function newerWriter(steps: readonly string[], layout: Layout): string | undefined {
  const known = [...layout.steps.keys()];
  for (const step of steps.filter((name) => !layout.steps.has(name))) {
    const [module, own] = step.split('/');
    if (own === undefined) return 'Monomer';
    if (known.some((name) => name.startsWith(`${module}/`))) return `the module "${module}"`;
  }
  return undefined;
}

export async function appliedSteps(sql: Sql, engine: Engine, layout: Layout): Promise<string[]> {
  if (!(await engine.tableNames(sql)).includes('kysely_migration')) return [];
  const rows = await sql.selectFrom('kysely_migration').select('name').orderBy('name').execute();
  const steps = rows.map(({ name }) => stepName(name));
  const writer = newerWriter(steps, layout);
  if (writer)
    throw new Error(`a newer version of ${writer} wrote it. Upgrade, or restore a backup.`);
  return steps;
}

/** Applies those of the `wanted` steps that the store lacks. */
export async function applySteps(
  sql: Sql,
  engine: Engine,
  layout: Layout,
  wanted: readonly string[],
): Promise<void> {
  const applied = await appliedSteps(sql, engine, layout);
  try {
    await sql.schema
      .createTable('kysely_migration')
      .ifNotExists()
      .addColumn('name', 'text', (column) => column.notNull().primaryKey())
      .addColumn('timestamp', 'text', (column) => column.notNull())
      .execute();
    for (const [name, up] of layout.steps) {
      if (applied.includes(name) || !wanted.includes(name)) continue;
      await up(sql, { columnsOf: (table) => engine.columnNames(sql, table) });
      const timestamp = new Date().toISOString();
      await sql.insertInto('kysely_migration').values({ name, timestamp }).execute();
    }
  } catch (error) {
    throw new Error(`its schema was not upgraded. ${messageOf(error)}`, { cause: error });
  }
}

function ownSteps({ steps }: Layout): string[] {
  return [...steps.keys()].filter((name) => !name.includes('/'));
}

/** Call it in a write: that is the lock against a second backend, and makes it all or nothing. */
export async function upgrade(sql: Sql, engine: Engine, layout: Layout): Promise<void> {
  const steps = [...layout.steps.keys()];
  await applySteps(sql, engine, layout, ownSteps(layout));
  // Kept rows go into the schema that they came from, before their module's later steps.
  const kept = sql.deleteFrom('kept_rows').where('kind', '=', 'step').where('name', 'in', steps);
  const theirSteps = (await kept.returning('name').execute()).map(({ name }) => name);
  for (const wanted of [theirSteps, steps]) {
    await applySteps(sql, engine, layout, wanted);
    await adoptKeptRows(sql, engine, layout);
  }
}
