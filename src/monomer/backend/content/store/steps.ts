// Work that is too long for one transaction is done a little at a time, so that nobody waits long.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../database/database';
import type { Sql } from '../../database/tables';

/** A writer in another process looks for its turn every 10 ms, and must find the store free. */
const pause = { everyMilliseconds: 300, milliseconds: 15 };

export const recordsPerWrite = 100;

/** Repeats a write until it says that it is done. */
export async function inSteps(
  database: Database,
  step: (sql: Sql) => Promise<boolean>,
): Promise<void> {
  let pausedAt = Date.now();
  while (!(await database.write(step))) {
    if (Date.now() - pausedAt < pause.everyMilliseconds) await nextTurn();
    else pausedAt = await sleep(pause.milliseconds).then(Date.now);
  }
}

/** Says whether the environment is empty now. */
export async function removeSomeRecords(sql: Sql, environment: string): Promise<boolean> {
  const some = sql
    .selectFrom('records')
    .select('key')
    .where('environment', '=', environment)
    .limit(recordsPerWrite);
  const removed = await sql
    .deleteFrom('records')
    .where('key', 'in', some)
    .returning('key')
    .execute();
  return removed.length < recordsPerWrite;
}
