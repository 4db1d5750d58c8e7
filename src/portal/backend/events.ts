import { eventRequest, type EventRequest } from '../contracts/events';
import { messageOf } from '../../monomer/shared/user-error';
import { log } from '../../monomer/backend/log';
import type { Handler } from '../../monomer/backend/accounts/call';
import type { AccountSettings } from '../../monomer/backend/accounts/settings';

const keptMs = 180 * 24 * 60 * 60 * 1000;
const patienceMs = 5000;

async function forward(
  { url, key }: NonNullable<AccountSettings['eventService']>,
  userId: string,
  { name, context = '', data }: EventRequest,
): Promise<void> {
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'x-user-id': userId,
      'x-event-name': name,
      'x-event-context': encodeURIComponent(context),
      ...(key && { authorization: `Bearer ${key}` }),
    },
    body: JSON.stringify(data),
    redirect: 'error',
    signal: AbortSignal.timeout(patienceMs),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`It answered ${response.status}.`);
}

export const recordEvent: Handler = async (call, { database, settings, limits }) => {
  const event = await call.body(eventRequest);
  const { id } = call.user;
  await limits.events.spend(id);
  const now = Date.now();
  await database.write(async (sql) => {
    await sql
      .insertInto('events')
      .values({ ...event, data: JSON.stringify(event.data), user_id: id, created_at: now })
      .execute();
    await sql
      .deleteFrom('events')
      .where('created_at', '<', now - keptMs)
      .execute();
  });
  if (!settings.eventService) return;
  // Not awaited: the visitor never waits for the marketing service, or hears of its failure.
  void forward(settings.eventService, id, event).catch((error: unknown) => {
    log.warn({ cause: messageOf(error) }, 'An event was stored, but not forwarded');
  });
};
