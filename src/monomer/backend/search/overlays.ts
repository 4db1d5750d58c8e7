// A preview searches an index as if some of its records were others. Nothing of it is stored.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Sql } from '../database/tables';
import { searchLimits } from './errors';
import { catchUp } from './memories';
import { MemoryIndex } from './memory-index';
import { layoutOf } from './settings';
import type { StoredIndex } from './store';
import { isDeeperThan, isObject, type SearchRecord } from './values';

const record = z.custom<SearchRecord>(
  (sent) => isObject(sent) && !isDeeperThan(sent, searchLimits.recordDepth),
  `A record is an object, nested ${searchLimits.recordDepth} levels deep at most.`,
);

/** By the name of a primary index. An id with no record is taken out. */
export const overlaySchema = z.record(
  z.string(),
  z.array(z.object({ objectID: z.string(), record: record.optional() })),
);

export type Overlay = z.infer<typeof overlaySchema>;

/** Each is a whole index in memory, so few are kept, and not for long. */
export class Overlays {
  private readonly made = new LRUCache<string, Promise<MemoryIndex>>({
    max: 4,
    ttl: 120_000,
    ttlAutopurge: true,
  });

  constructor(private readonly sql: Sql) {}

  of(index: StoredIndex, changes: Overlay[string]): Promise<MemoryIndex> {
    const { store, revision, settings, sortedBy } = index;
    const layout = layoutOf(settings, sortedBy);
    const all = JSON.stringify([store, revision, layout, changes]);
    const key = createHash('sha256').update(all).digest('base64');
    const held = this.made.get(key);
    if (held) return held;

    const memory = { index: new MemoryIndex(layout), revision: 0 };
    const making = catchUp(this.sql, memory, store).then(() => {
      for (const { objectID, record } of changes) {
        if (record) memory.index.put(objectID, { ...record, objectID });
        else memory.index.remove(objectID);
      }
      return memory.index;
    });
    this.made.set(key, making);
    making.catch(() => this.made.delete(key));
    return making;
  }
}
