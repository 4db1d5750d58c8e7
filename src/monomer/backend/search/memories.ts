import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Sql } from '../database/tables';
import { MemoryIndex } from './memory-index';
import { layoutOf } from './settings';
import { recordOf, type StoredIndex } from './store';

/** Few enough that other requests hardly wait while a large index is read. */
const rowsPerTurn = 50;

interface Memory {
  index: MemoryIndex;
  revision: number;
  reading: Promise<void>;
}

/** Reads the records that were written after a memory's revision. */
export async function catchUp(
  sql: Sql,
  memory: Omit<Memory, 'reading'>,
  store: string,
): Promise<void> {
  for (;;) {
    const rows = await sql
      .selectFrom('search_records')
      .select(['object_id', 'revision', 'body'])
      .where('store', '=', store)
      .where('revision', '>', memory.revision)
      .orderBy('revision')
      .limit(rowsPerTurn)
      .execute();
    for (const { object_id: id, revision, body } of rows) {
      if (body === null) memory.index.remove(id);
      else memory.index.put(id, recordOf(body));
      memory.revision = revision;
    }
    if (rows.length < rowsPerTurn) return;
    await nextTurn();
  }
}

/** Keeps each store in memory, and reads from the database only what was written since. */
export class Memories {
  private readonly byStore = new Map<string, Memory>();

  constructor(private readonly sql: Sql) {}

  async of({ store, revision, settings, sortedBy }: StoredIndex): Promise<MemoryIndex> {
    const layout = layoutOf(settings, sortedBy);
    // A store that is new here may replace one that another backend dropped.
    if (!this.byStore.has(store)) await this.sweep();
    const held = this.byStore.get(store);
    const isUsable =
      held &&
      JSON.stringify(held.index.layout) === JSON.stringify(layout) &&
      !held.index.isMostlyDead;
    const memory = isUsable
      ? held
      : { index: new MemoryIndex(layout), revision: 0, reading: Promise.resolve() };
    this.byStore.set(store, memory);
    if (memory.revision < revision) {
      const read = (): Promise<void> => catchUp(this.sql, memory, store);
      memory.reading = memory.reading.then(read, read);
      await memory.reading;
    }
    return memory.index;
  }

  /** Frees the stores that no index has any more. */
  async sweep(): Promise<void> {
    const held = [...this.byStore.keys()];
    const rows = await this.sql.selectFrom('search_indexes').select('store').execute();
    const used = new Set(rows.map(({ store }) => store));
    for (const store of held) if (!used.has(store)) this.byStore.delete(store);
  }
}
