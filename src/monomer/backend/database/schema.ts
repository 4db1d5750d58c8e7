// Brings a store's schema up to date.
import { messageOf } from '../../shared/user-error';
import type { Engine } from './engine';
import { migrations } from './migrations';
import type { Sql } from './tables';

export const knownSteps: readonly string[] = Object.keys(migrations).sort();

export async function appliedSteps(sql: Sql, engine: Engine): Promise<string[]> {
  if (!(await engine.tableNames(sql)).includes('kysely_migration')) return [];
  const rows = await sql.selectFrom('kysely_migration').select('name').orderBy('name').execute();
  if (rows.some(({ name }) => !knownSteps.includes(name))) {
    throw new Error('a newer version of Monomer wrote it. Upgrade, or restore a backup.');
  }
  return rows.map(({ name }) => name);
}

/** Call it in a write: that is the lock against a second backend, and makes it all or nothing. */
export async function upgrade(sql: Sql, engine: Engine, steps = knownSteps): Promise<void> {
  const applied = await appliedSteps(sql, engine);
  try {
    await sql.schema
      .createTable('kysely_migration')
      .ifNotExists()
      .addColumn('name', 'text', (column) => column.notNull().primaryKey())
      .addColumn('timestamp', 'text', (column) => column.notNull())
      .execute();
    for (const name of steps.filter((step) => !applied.includes(step))) {
      await migrations[name]?.up(sql);
      const timestamp = new Date().toISOString();
      await sql.insertInto('kysely_migration').values({ name, timestamp }).execute();
    }
  } catch (error) {
    throw new Error(`its schema was not upgraded. ${messageOf(error)}`, { cause: error });
  }
}
