// Writes translations as drafts, and keeps what undoes that.
import equal from 'fast-deep-equal';
import pMap from 'p-map';
import { z } from 'zod';
import { valueAt } from '../../shared/values/merge';
import type { Studio } from '../context';
import { ApiError } from '../data/api';
import { keyOf, pathOf, type Entity, type Ref } from '../data/entities';
import { readable } from '../data/space';
import { basisAt, keepsBases } from '../forms/outdated-translations';
import { withEdits } from '../store/edits';
import type { Arrival } from './incoming';

export const writeSchema = z.object({
  kind: z.enum(['Entry', 'Asset']),
  id: z.string(),
  field: z.string(),
  locale: z.string(),
  /** It is written only while the field still has this. */
  expected: z.unknown().optional(),
  value: z.unknown().optional(),
  /** The source that `value` is right for. */
  basis: z.unknown().optional(),
});

export type Write = z.infer<typeof writeSchema>;

export interface Outcome {
  /** For each value that was written, the write that takes it back. */
  undo: Write[];
  /** With no error, someone had changed that translation. */
  failures: { write: Write; error?: Error }[];
}

const concurrency = 4;
const patience = { conflicts: 3, limits: 12, waitMilliseconds: 5000 };

export function writeOf({ address, item, offer }: Arrival): Write {
  const expected = valueAt(item?.fields ?? {}, address);
  return { ...address, expected, value: offer?.value, basis: offer?.basis };
}

async function writeItem(ref: Ref, writes: readonly Write[], studio: Studio): Promise<Outcome> {
  const { api, space, store } = studio;
  const entity = await api<Entity>(pathOf(ref));
  const item = readable(entity);
  // Of two for one field, the later finds the earlier in its way.
  const possible = writes.filter(
    (write, index) =>
      equal(valueAt(item.fields, write), write.expected) &&
      writes.findIndex(({ field, locale }) => field === write.field && locale === write.locale) ===
        index,
  );
  if (possible.length > 0) {
    const translatedFrom = possible
      .filter(({ value, basis }) => value !== undefined && basis !== undefined)
      .map(({ field, locale, basis }) => ({ field, locale, source: basis }));
    const body = {
      fields: withEdits(entity, possible),
      metadata: entity.metadata,
      ...(keepsBases(studio) && { translatedFrom }),
    };
    const request = { method: 'PUT', body, version: entity.sys.version } as const;
    const saved = await api<Entity>(pathOf(ref), request);
    if (store.get(ref)) store.adopt(saved);
  }
  return {
    undo: possible.map((write) => ({
      ...write,
      expected: write.value,
      value: write.expected,
      basis: basisAt(item, write, space)?.source ?? item.fields[write.field]?.[space.defaultLocale],
    })),
    failures: writes.filter((write) => !possible.includes(write)).map((write) => ({ write })),
  };
}

async function writePatiently(ref: Ref, writes: Write[], studio: Studio): Promise<Outcome> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await writeItem(ref, writes, studio);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const tries = { 409: patience.conflicts, 429: patience.limits }[error.status] ?? 0;
      if (attempt >= tries)
        return { undo: [], failures: writes.map((write) => ({ write, error })) };
      if (error.status === 429)
        await new Promise((resolve) => setTimeout(resolve, patience.waitMilliseconds));
    }
  }
}

/** An entry that fails costs only its own translations. `onStep` hears of each as it is done. */
export async function writeTranslations(
  writes: readonly Write[],
  studio: Studio,
  onStep?: (soFar: Outcome) => void,
): Promise<Outcome> {
  const byItem = new Map<string, { ref: Ref; own: Write[] }>();
  for (const write of writes) {
    const own = [...(byItem.get(keyOf(write))?.own ?? []), write];
    byItem.set(keyOf(write), { ref: write, own });
  }
  const outcome: Outcome = { undo: [], failures: [] };
  const step = async ({ ref, own }: { ref: Ref; own: Write[] }): Promise<void> => {
    const { undo, failures } = await writePatiently(ref, own, studio);
    outcome.undo.push(...undo);
    outcome.failures.push(...failures);
    onStep?.(outcome);
  };
  await pMap(byItem.values(), step, { concurrency });
  return outcome;
}
