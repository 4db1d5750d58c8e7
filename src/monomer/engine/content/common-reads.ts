import { LRUCache } from 'lru-cache';
import { processState } from '../process-state';
import { Dependencies } from './cache-tags';

/** As long as a page. */
const keptMilliseconds = 60 * 60 * 1000;

interface Read {
  result: Promise<unknown>;
  dependencies: Dependencies;
  isOver: boolean;
}

/** Keeps what many requests read, such as menus, until a publish touches it. */
export class CommonReads {
  /** Only the front server hears every expiry, so without it nothing is kept. */
  isOn = false;
  private readonly reads = new LRUCache<string, Read>({ max: 5000 });

  /** Adds what the read depends on to `page`. One key must always stand for the same read. */
  get<Result>(
    key: string,
    page: Dependencies,
    load: (dependencies: Dependencies) => Promise<Result>,
    milliseconds?: number,
  ): Promise<Result>;
  async get(
    key: string,
    page: Dependencies,
    load: (dependencies: Dependencies) => Promise<unknown>,
    milliseconds = keptMilliseconds,
  ): Promise<unknown> {
    if (!this.isOn) return load(page);
    const read = this.reads.get(key) ?? this.start(key, load, milliseconds);
    try {
      return await read.result;
    } finally {
      for (const tag of read.dependencies.tags) page.add(tag);
      page.isDegraded ||= read.dependencies.isDegraded;
    }
  }

  expire(tags: readonly string[]): void {
    for (const [key, { isOver, dependencies }] of [...this.reads]) {
      // Until a read is over, nobody knows all that it depends on.
      if (!isOver || tags.some((tag) => dependencies.tags.has(tag))) this.reads.delete(key);
    }
  }

  private start(
    key: string,
    load: (dependencies: Dependencies) => Promise<unknown>,
    ttl: number,
  ): Read {
    const dependencies = new Dependencies();
    const read = { result: load(dependencies), dependencies, isOver: false };
    this.reads.set(key, read, { ttl });
    const end = (isSound: boolean): void => {
      read.isOver = true;
      if (!isSound && this.reads.peek(key) === read) this.reads.delete(key);
    };
    read.result.then(
      () => end(!dependencies.isDegraded),
      () => end(false),
    );
    return read;
  }
}

export const commonReads: CommonReads = processState('commonReads', () => new CommonReads());
