import { log } from 'monomer/backend';
import { messageOf } from 'monomer/shared';
import type { EventRequest } from '../contracts/events';
import type { PortalHandler, PortalServices } from './services';
import type { PortalSettings } from './settings';

const keptMs = 180 * 24 * 60 * 60 * 1000;
const patienceMs = 5000;

async function forward(
  { url, key }: NonNullable<PortalSettings['eventService']>,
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

export const recordEvent: PortalHandler<'recordEvent'> = async (
  call,
  { database, settings, limits },
) => {
  const event = await call.body();
  const { id } = call.user;
  await limits.events.spend(id);
  const row = { ...event, data: JSON.stringify(event.data), user_id: id, created_at: Date.now() };
  await database.write((sql) => sql.insertInto('events').values(row).execute());
  if (!settings.eventService) return;
  // Not awaited: the visitor never waits for the marketing service, or hears of its failure.
  void forward(settings.eventService, id, event).catch((error: unknown) => {
    log.warn({ cause: messageOf(error) }, 'An event was stored, but not forwarded');
  });
};

export function forgetOldEvents({ database }: PortalServices): Promise<unknown> {
  const oldest = Date.now() - keptMs;
  return database.write((sql) =>
    sql.deleteFrom('events').where('created_at', '<', oldest).execute(),
  );
}
