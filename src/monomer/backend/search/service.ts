import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import { log } from '../log';
import type { OpenIndex } from './answers';
import { Memories } from './memories';
import { Overlays, type Overlay } from './overlays';
import { findIndex, getIndex, holderOf, readRecords } from './store';

const attempts = 5;

export interface Asker {
  isAdmin: boolean;
  overlay?: Overlay;
}

export class SearchService {
  private readonly memories: Memories;
  private readonly overlays: Overlays;

  constructor(private readonly database: Database) {
    this.memories = new Memories(database.reader);
    this.overlays = new Overlays(database.reader);
  }

  get sql(): Sql {
    return this.database.reader;
  }

  /** Answers again if the index was replaced or written while the answer was being read. */
  async answer<Answer>(
    name: string,
    { isAdmin, overlay }: Asker,
    ask: (index: OpenIndex) => Answer | Promise<Answer>,
  ): Promise<Answer> {
    for (let attempt = 1; ; attempt++) {
      const index = await getIndex(this.sql, name);
      const holder = await holderOf(this.sql, index);
      const changes =
        overlay && Object.hasOwn(overlay, holder.name) ? overlay[holder.name] : undefined;
      const memory = await (changes?.length
        ? this.overlays.of(holder, changes)
        : this.memories.of(holder));
      const read: OpenIndex['read'] = async (ids) => {
        const records = await readRecords(this.sql, holder.store, ids);
        for (const { objectID, record } of changes ?? [])
          if (record) records.set(objectID, { ...record, objectID });
        return ids.map((id) => records.get(id)).filter((record) => record !== undefined);
      };
      const answer = await ask({ name, settings: index.settings, memory, isAdmin, read });
      const now = await findIndex(this.sql, holder.name);
      const isWhole = now?.store === holder.store && now.revision === holder.revision;
      if (isWhole || attempt === attempts) return answer;
    }
  }

  /** When this resolves, the change is on disk and searchable. */
  async write<Result>(
    names: string | readonly string[],
    change: (sql: Sql) => Promise<Result>,
  ): Promise<Result> {
    const result = await this.database.write(change);
    await this.memories.sweep();
    for (const name of [names].flat()) await this.remember(name);
    return result;
  }

  /** Reads every index into memory, so that the first visitor does not wait for it. */
  async warmUp(): Promise<void> {
    try {
      const rows = await this.sql.selectFrom('search_indexes').select('name').execute();
      for (const { name } of rows) await this.remember(name);
    } catch (err) {
      log.warn({ err }, 'The search indexes were not read ahead');
    }
  }

  async list(): Promise<object[]> {
    const rows = await this.sql
      .selectFrom('search_indexes')
      .select('name')
      .orderBy('name')
      .execute();
    const items = rows.map(async ({ name }) => {
      const index = await getIndex(this.sql, name);
      const { slotOf } = await this.memories.of(await holderOf(this.sql, index));
      const relatives = { primary: index.primary ?? undefined, replicas: index.settings.replicas };
      return { name, entries: slotOf.size, pendingTask: false, ...relatives };
    });
    return Promise.all(items);
  }

  private async remember(name: string): Promise<void> {
    const index = await findIndex(this.sql, name);
    if (index?.primary === null) await this.memories.of(index);
  }
}
