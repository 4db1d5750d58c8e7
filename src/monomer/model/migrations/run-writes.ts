// Sending a step's entry writes. Each looks at its entry first, so sending it twice does no harm.
import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import { describeApiError, isApiError, type Management } from '../../engine/management';
import {
  allEntries,
  everyPage,
  publishEntry,
  stateOf,
  type StoredEntry,
} from '../../engine/stored-entries';
import { guardOf, publishes, tagsOf, valuesOf, withWrite, type EntryWrite } from './entry-writes';
import type { BehindEntry } from './ledger';

/** As many ids as fit one request's address. */
export const writesPerChunk = 100;

export interface ChunkResult {
  behind: BehindEntry[];
  /** One line for each entry that could not be written. */
  failures: string[];
}

function isApplied(entry: StoredEntry, { fields, tags }: EntryWrite): boolean {
  const hasValues = Object.entries(fields).every(([field, values]) =>
    isDeepStrictEqual(valuesOf(entry, field), values),
  );
  return hasValues && (!tags || isDeepStrictEqual(tagsOf(entry).toSorted(), tags.toSorted()));
}

/** An editor may have linked to it since the plan was made. */
async function refuseIfLinked(
  { entry: api }: Management,
  id: string,
  leaving: ReadonlySet<string>,
): Promise<void> {
  const lists = await Promise.all([
    everyPage(({ query }) => api.getMany({ query: { ...query, links_to_entry: id } })),
    everyPage(({ query }) => api.getPublished({ query: { ...query, links_to_entry: id } })),
  ]);
  const holders = new Set(
    lists
      .flat()
      .map(({ sys }) => sys.id)
      .filter((each) => !leaving.has(each)),
  );
  if (holders.size > 0) throw new Error(`It is still linked from ${[...holders].join(', ')}.`);
}

/** The entry as the write leaves it; nothing if it is gone. */
async function send(
  management: Management,
  write: EntryWrite,
  found: StoredEntry | undefined,
): Promise<StoredEntry | undefined> {
  const api = management.entry;
  const address = { entryId: write.id };
  // An editor has deleted or archived it since the plan was made.
  if (found ? stateOf(found) === 'archived' : write.state !== 'new') return undefined;
  if (found && !write.removes && isApplied(found, write)) {
    const wasCutShort = publishes(write) && found.sys.version === write.version + 1;
    return wasCutShort ? publishEntry(management, found) : found;
  }
  if (guardOf(found, write) !== write.guard)
    throw new Error('An editor changed the fields that it reads or sets.');
  if (found && write.removes) {
    if (found.sys.publishedVersion) await api.unpublish(address);
    await api.delete(address);
    return undefined;
  }
  const saved = found
    ? await api.update(address, withWrite(found, write))
    : await api.createWithId({ ...address, contentTypeId: write.type }, { fields: write.fields });
  return publishes({ ...write, state: found ? stateOf(found) : 'new' })
    ? publishEntry(management, saved)
    : saved;
}

export async function sendChunk(
  management: Management,
  writes: readonly EntryWrite[],
  /** The entries that the step removes. */
  leaving: ReadonlySet<string>,
): Promise<ChunkResult> {
  const result: ChunkResult = { behind: [], failures: [] };
  if (writes.length === 0) return result;
  const stored = await allEntries(management, { 'sys.id[in]': writes.map(({ id }) => id).join() });

  async function sendOne(write: EntryWrite): Promise<void> {
    const { id, type, from } = write;
    try {
      if (write.removes) await refuseIfLinked(management, id, leaving);
      const left = await send(
        management,
        write,
        stored.find(({ sys }) => sys.id === id),
      ).catch(async (error: unknown) => {
        if (!isApiError(error, 'VersionMismatch')) throw error;
        return send(management, write, await management.entry.get({ entryId: id }));
      });
      if (left && stateOf(left) === 'changed' && from.length > 0) {
        result.behind.push({
          id,
          version: left.sys.version,
          from: from.map((field) => `${type}.${field}`),
        });
      }
    } catch (error) {
      result.failures.push(`${id}: ${describeApiError(error)}`);
    }
  }
  await pMap(writes, sendOne, { concurrency: 4 });
  return result;
}
