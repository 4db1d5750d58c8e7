import type { StatedBasis } from '../../../shared/values/translation-bases';
import type { Studio } from '../../context';
import { ApiError, type Api } from '../../data/api';
import { entryRef, pathOf, type Entity, type Fields } from '../../data/entities';

/** Its id is chosen here, so entries that link to each other can be created all at once. */
export interface NewEntry {
  id: string;
  contentTypeId: string;
  fields: Fields;
  metadata?: Entity['metadata'];
  /** What its out-of-date translations were written for, so that a copy's are out of date too. */
  translatedFrom?: StatedBasis[];
  /** A page, which a release sends although nothing links to it. */
  standsAlone?: boolean;
}

const rateLimit = { attempts: 6, waitMilliseconds: 1000 };

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function create(api: Api, entry: NewEntry, attempt = 1): Promise<Entity> {
  const { id, contentTypeId, standsAlone, ...body } = entry;
  try {
    return await api<Entity>(pathOf(entryRef(id)), {
      method: 'PUT',
      contentTypeId,
      body,
      isPart: !standsAlone,
    });
  } catch (error) {
    const isLimited = error instanceof ApiError && error.status === 429;
    if (!isLimited || attempt === rateLimit.attempts) throw error;
    await new Promise((resolve) => setTimeout(resolve, rateLimit.waitMilliseconds));
    return create(api, entry, attempt + 1);
  }
}

/** Creates all of them as drafts. If one fails, it deletes the others and throws. */
export async function createEntries(
  { api, store }: Studio,
  entries: readonly NewEntry[],
): Promise<void> {
  const requests = entries.map((entry) => create(api, entry));
  try {
    for (const entity of await Promise.all(requests)) store.adopt(entity);
  } catch (error) {
    await Promise.allSettled(
      requests.map(async (request) => store.delete(entryRef((await request).sys.id))),
    );
    throw error;
  }
}
