// How several backends share the events that wait.
import type { Selectable } from 'kysely';
import type { Database } from '../../database/database';
import type { OutboxTable, Sql } from '../../database/tables';
import { joinBacklog } from './backlog';

export type Event = Selectable<OutboxTable>;

export const giveUpAfterMs = 24 * 60 * 60 * 1000;

/** One event of a webhook is under way at a time, on all backends together, so the order holds. */
function sendable(sql: Sql, now: number) {
  const busy = sql.selectFrom('outbox').select('webhook').where('leased_until', '>', now);
  return sql.selectFrom('outbox').where('due_at', '<=', now).where('webhook', 'not in', busy);
}

export async function dueWebhooks({ reader }: Database): Promise<string[]> {
  const rows = await sendable(reader, Date.now()).select('webhook').distinct().execute();
  return rows.map(({ webhook }) => webhook);
}

/** If this process dies, the lease runs out and another takes the event. */
export function leaseNext(
  database: Database,
  webhook: string,
  leaseMs: number,
  isOwnSite = false,
): Promise<Event | undefined> {
  return database.write(async (sql) => {
    const now = Date.now();
    const queue = sendable(sql, now).select('key').where('webhook', '=', webhook);
    if (isOwnSite && (await queue.limit(1).executeTakeFirst()))
      await joinBacklog(sql, webhook, now);
    return sql
      .updateTable('outbox')
      .set({ leased_until: now + leaseMs })
      .where('key', '=', queue.orderBy('key').limit(1))
      .returningAll()
      .executeTakeFirst();
  });
}

/** For a webhook that is another backend's to send, which may never run again. */
export async function dropExpired(database: Database, webhook: string): Promise<void> {
  const expired = (sql: Sql) =>
    sql
      .selectFrom('outbox')
      .select('key')
      .where('webhook', '=', webhook)
      .where('created_at', '<', Date.now() - giveUpAfterMs);
  if (!(await expired(database.reader).limit(1).executeTakeFirst())) return;
  await database.write((sql) =>
    sql.deleteFrom('outbox').where('key', 'in', expired(sql)).execute(),
  );
}
