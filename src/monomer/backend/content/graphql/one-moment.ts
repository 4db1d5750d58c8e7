import { LRUCache } from 'lru-cache';
import type { Records } from '../store/records';
import { latestPublication } from '../webhooks/publication';

/**
 * A request reads in several statements, and a publication may come between two of them. It is then
 * read again, which costs less than a transaction for each request on SQLite's one connection.
 */
export class OneMoment {
  /** By environment, as last seen. It saves asking before each request as well as after. */
  private readonly seen = new LRUCache<string, { mark?: string }>({ max: 100 });

  async read<Result>(
    records: Records,
    read: () => Promise<Result>,
  ): Promise<{ result: Result; mark?: string }> {
    let before = this.seen.get(records.environment) ?? {};
    for (;;) {
      const result = await read();
      const mark = await latestPublication(records);
      this.seen.set(records.environment, { mark });
      if (mark === before.mark) return { result, mark };
      before = { mark };
    }
  }
}
