import { createEvent, type DateArray } from 'ics';
import type { MediaSummary } from './summary';

function dateArray(day: string, daysLater = 0): DateArray {
  const date = new Date(Date.parse(day) + daysLater * 86_400_000);
  return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
}

/** An event as an iCalendar file. It lasts its whole day, so it is the same day in every zone. */
export function eventCalendar(event: MediaSummary & { day: string }, origin: string): string {
  const { error, value } = createEvent({
    uid: `${event.id}@${new URL(origin).hostname}`,
    productId: 'monomer',
    start: dateArray(event.day),
    end: dateArray(event.day, 1),
    title: event.title,
    description: event.description,
    location: event.event?.place,
    url: event.href && origin + event.href,
  });
  if (!value) throw error ?? new Error('No calendar was written.');
  return value;
}
