// A publication of several items: its mark, which changes in their transaction, and its one event.
import { randomUUID } from 'node:crypto';
import { publicationTopic } from '../../../shared/publications';
import type { Resource } from '../resources';
import type { Records } from '../store/records';
import { createdSys } from '../versions';

const recordId = 'latest';
/** A site takes 2 MB, and the rest is left for the links that each item gains as it is sent. */
export const partBytes = 1.5 * 1024 * 1024;

export interface Payload {
  environment: string;
  resource: Resource;
  /** For a publication, its items. */
  events?: { topic: string; resource: Resource }[];
}

export interface Queued {
  topic: string;
  payload: Payload;
}

/** These events as one, or as few as fit. */
export function together(mark: string, events: readonly Queued[]): Queued[] {
  const parts: Queued[][] = [];
  let room = 0;
  for (const event of events) {
    const bytes = Buffer.byteLength(JSON.stringify(event));
    if (bytes > room) {
      parts.push([]);
      room = partBytes;
    }
    parts.at(-1)?.push(event);
    room -= bytes;
  }
  return parts.map((some, index) => {
    const part = parts.length === 1 ? 'whole' : index === 0 ? 'first' : 'later';
    const payload = {
      environment: some[0]?.payload.environment ?? '',
      resource: { sys: createdSys('Publication', mark), part },
      events: some.map(({ topic, payload: { resource } }) => ({ topic, resource })),
    };
    return { topic: publicationTopic, payload };
  });
}

export async function markPublication(records: Records): Promise<string> {
  const mark = randomUUID();
  await records.put('Publication', { sys: createdSys('Publication', recordId), mark });
  return mark;
}

export async function latestPublication(records: Records): Promise<string | undefined> {
  return (await records.find('Publication', recordId))?.mark;
}
