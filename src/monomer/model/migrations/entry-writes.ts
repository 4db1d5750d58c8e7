// The planner sends whole entries with predicted versions. Here they become changes to fields,
// which can be checked against the entry as it is when their turn comes.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { stateOf, type StoredEntry } from '../../engine/stored-entries';
import type { Batch } from './plan';

const values = z.record(z.string(), z.record(z.string(), z.unknown()));

export const entryWrite = z.object({
  id: z.string(),
  type: z.string(),
  state: z.enum(['new', 'draft', 'published', 'changed', 'archived']),
  /** The version that the write expects to find. */
  version: z.number(),
  fields: values,
  tags: z.array(z.string()).optional(),
  /** The fields that the new values were made from. */
  from: z.array(z.string()),
  /** A digest of those, and of the values that are replaced. */
  guard: z.string(),
  /** `keep` publishes only what was published, with no edit since. */
  publish: z.enum(['never', 'keep', 'always']),
  removes: z.boolean(),
});

export type EntryWrite = z.infer<typeof entryWrite>;

const savedEntry = z.object({
  sys: z.object({ contentType: z.object({ sys: z.object({ id: z.string() }) }) }),
  fields: z.record(z.string(), z.record(z.string(), z.unknown()).optional()),
  metadata: z.object({ tags: z.array(z.object({ sys: z.object({ id: z.string() }) })) }).optional(),
});

const options = z.object({
  from: z.array(z.string()).optional(),
  shouldPublish: z.unknown().optional(),
});
const payload = z.object({ transformation: options.optional(), derivation: options.optional() });

/** A field's values as the CMS stores them: with no empty ones. */
export function valuesOf(
  entry: Pick<StoredEntry, 'fields'> | undefined,
  field: string,
): Record<string, unknown> {
  const filled = Object.entries(entry?.fields[field] ?? {}).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  return Object.fromEntries(filled.toSorted(([one], [other]) => one.localeCompare(other)));
}

export function guardOf(
  entry: StoredEntry | undefined,
  { from, fields }: Pick<EntryWrite, 'from' | 'fields'>,
): string {
  const read = [...from, ...Object.keys(fields)].map((field) => valuesOf(entry, field));
  return createHash('sha1').update(JSON.stringify(read)).digest('base64');
}

export function tagsOf(
  entry: { metadata?: { tags: { sys: { id: string } }[] } } | undefined,
): string[] {
  return entry?.metadata?.tags.map(({ sys }) => sys.id) ?? [];
}

export function publishes({ publish, state }: Pick<EntryWrite, 'publish' | 'state'>): boolean {
  return publish === 'always' || (publish === 'keep' && state === 'published');
}

/** An entry with a write's values in it. */
export function withWrite(entry: StoredEntry, { fields, tags }: EntryWrite): StoredEntry {
  const links = tags?.map((id) => ({ sys: { type: 'Link', linkType: 'Tag', id } }) as const);
  return {
    ...entry,
    fields: { ...entry.fields, ...fields },
    ...(links && { metadata: { ...entry.metadata, tags: links } }),
  };
}

/** The entry that a write will leave, for planning what follows it. */
export function predicted(before: StoredEntry | undefined, write: EntryWrite): StoredEntry {
  const link = (linkType: string, id: string) => ({ sys: { type: 'Link', linkType, id } });
  const blank = {
    id: write.id,
    type: 'Entry',
    version: 0,
    createdAt: '',
    updatedAt: '',
    automationTags: [],
    space: link('Space', ''),
    environment: link('Environment', ''),
    contentType: link('ContentType', write.type),
  };
  const entry = withWrite(before ?? { sys: blank, fields: {} }, write);
  const saved = entry.sys.version + 1;
  const versions = publishes(write)
    ? { version: saved + 1, publishedVersion: saved }
    : { version: saved };
  return { ...entry, sys: { ...entry.sys, ...versions } };
}

function settingsOf({ intent }: Batch): z.infer<typeof options>[] {
  const calls = (intent.intents ?? [intent]).map((each) => payload.parse(each.toRaw().payload));
  return calls.flatMap(({ transformation, derivation }) => transformation ?? derivation ?? []);
}

export function fieldsReadBy(batch: Batch): string[] {
  return [...new Set(settingsOf(batch).flatMap((each) => each.from ?? []))];
}

/** One write for each entry that a batch changes. `known` holds the entries as they stand before it. */
export function writesOf(
  batch: Batch,
  known: ReadonlyMap<string, StoredEntry>,
  /** The planner does not know of the links that an earlier move has changed. */
  relink: (fields: StoredEntry['fields'], type: string) => StoredEntry['fields'],
): EntryWrite[] {
  const { requests } = batch;
  const from = fieldsReadBy(batch);
  const isForced = settingsOf(batch).some(({ shouldPublish }) => shouldPublish === true);

  const byEntry = new Map<string, typeof requests>();
  for (const request of requests) {
    const id = request.url.split('/')[2] ?? '';
    byEntry.set(id, [...(byEntry.get(id) ?? []), request]);
  }
  return [...byEntry].flatMap(([id, own]) => {
    const before = known.get(id);
    const asks = (method: string, path = ''): typeof requests =>
      own.filter((each) => each.method === method && each.url === `/entries/${id}${path}`);
    const sent = savedEntry.optional().parse(asks('PUT').at(-1)?.data);
    const after = sent && {
      ...sent,
      fields: { ...sent.fields, ...relink(sent.fields, sent.sys.contentType.sys.id) },
    };
    const changed = Object.keys(after?.fields ?? {}).filter(
      (field) => !isDeepStrictEqual(valuesOf(after, field), valuesOf(before, field)),
    );
    const fields = Object.fromEntries(changed.map((field) => [field, valuesOf(after, field)]));
    const tags =
      after && !isDeepStrictEqual(tagsOf(after), tagsOf(before)) ? tagsOf(after) : undefined;
    const removes = asks('DELETE').length > 0;
    if (before && changed.length === 0 && !tags && !removes) return [];

    const wantsPublish = asks('PUT', '/published').length > 0;
    return {
      id,
      type: (before ?? after)?.sys.contentType.sys.id ?? '',
      state: before ? stateOf(before) : 'new',
      version: before?.sys.version ?? 0,
      fields,
      tags,
      from,
      guard: guardOf(before, { from, fields }),
      publish: !wantsPublish ? 'never' : isForced || !before ? 'always' : 'keep',
      removes,
    } as const;
  });
}
