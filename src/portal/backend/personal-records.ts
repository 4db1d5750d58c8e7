import { presentMessage } from './messages';
import { instant, presentOrders, presentSamples } from './present';
import type { PortalServices } from './services';
import { shipmentsOf } from './shipments';

/** The portal's part of a customer's copy of their data. */
export async function personalRecords(services: PortalServices, userId: string): Promise<object> {
  const { reader } = services.database;
  const samples = await shipmentsOf(reader, userId, 'sample');
  const [messages, events] = await Promise.all([
    reader.selectFrom('messages').selectAll().where('user_id', '=', userId).execute(),
    reader.selectFrom('events').selectAll().where('user_id', '=', userId).execute(),
  ]);
  return {
    Samples: await presentSamples(services, samples),
    SampleNotes: Object.fromEntries(
      samples.filter(({ note }) => note).map(({ number, note }) => [number, note]),
    ),
    Orders: await presentOrders(services, await shipmentsOf(reader, userId, 'order')),
    Messages: messages.map(presentMessage).map(({ Handled, Answers, ...message }) => ({
      ...message,
      Answers: Answers.map(({ By, ...answer }) => answer),
    })),
    Events: events.map(({ name, context, data, created_at }): object => ({
      name,
      context,
      data: JSON.parse(data),
      CreatedDate: instant(created_at),
    })),
  };
}
