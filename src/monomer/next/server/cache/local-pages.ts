import { LRUCache } from 'lru-cache';

const maxBytes = 32 * 1024 * 1024;
const rememberedExpiries = 1000;

/** A rendered page, compressed, with the tags of all that it read. */
export interface StoredPage {
  tags: readonly string[];
  packed: Buffer;
}

/** The pages that this process holds. */
export class LocalPages {
  /** Counts expiries. A page is offered with the count at which its making began. */
  position = 0;
  private readonly recent: ((tag: string) => boolean)[] = [];
  private readonly pages = new LRUCache<string, StoredPage>({
    maxSize: maxBytes,
    sizeCalculation: ({ tags, packed }, key) => key.length + packed.length + String(tags).length,
  });

  get(key: string): StoredPage | undefined {
    return this.pages.get(key);
  }

  /** Keeps a page, unless it was outdated while it was being made. */
  offer(key: string, page: StoredPage, startedAt: number): boolean {
    const missed = this.position - startedAt;
    const isCurrent =
      missed <= this.recent.length &&
      this.recent.slice(0, missed).every((isExpired) => !page.tags.some(isExpired));
    if (isCurrent) this.pages.set(key, page);
    return isCurrent;
  }

  expire(tags: readonly string[]): void {
    const expired = new Set(tags);
    const isExpired = (tag: string): boolean => expired.has(tag);
    this.position++;
    this.recent.unshift(isExpired);
    this.recent.splice(rememberedExpiries);
    for (const [key, page] of [...this.pages]) {
      if (page.tags.some(isExpired)) this.pages.delete(key);
    }
  }
}
