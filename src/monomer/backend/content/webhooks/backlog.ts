// A site that has fallen behind gets the events that wait for it as one, and so catches up.
import { randomUUID } from 'node:crypto';
import { publicationTopic } from '../../../shared/publications';
import type { Sql } from '../../database/tables';
import { createdSys } from '../versions';
import { partBytes, type Payload } from './publication';

const mostEvents = 500;
const ofOneItem = /^ContentManagement\.(Entry|Asset)\./;

/** Call it in a write, while none of the webhook's events is under way. The order holds. */
export async function joinBacklog(sql: Sql, webhook: string, now: number): Promise<void> {
  const waiting = sql
    .selectFrom('outbox')
    .where('webhook', '=', webhook)
    .where('due_at', '<=', now);
  const heads = await waiting.select(['key', 'topic']).orderBy('key').limit(mostEvents).execute();
  const events: NonNullable<Payload['events']> = [];
  let environment: string | undefined;
  let room = partBytes;
  for (const { key, topic } of heads.length > 1 ? heads : []) {
    if (!ofOneItem.test(topic)) break;
    const row = await waiting.select('payload').where('key', '=', key).executeTakeFirstOrThrow();
    const payload: Payload = JSON.parse(row.payload);
    room -= Buffer.byteLength(row.payload);
    if (room < 0 || payload.environment !== (environment ??= payload.environment)) break;
    events.push({ topic, resource: payload.resource });
  }
  const [first, ...others] = heads.slice(0, events.length).map(({ key }) => key);
  if (first === undefined || others.length === 0) return;
  const resource = { sys: createdSys('Publication', randomUUID()), part: 'backlog' };
  const payload = JSON.stringify({ environment, resource, events });
  await sql.deleteFrom('outbox').where('key', 'in', others).execute();
  await sql
    .updateTable('outbox')
    .set({ topic: publicationTopic, idempotency_key: randomUUID(), payload })
    .where('key', '=', first)
    .execute();
}
