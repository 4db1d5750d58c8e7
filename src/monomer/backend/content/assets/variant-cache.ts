import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { LRUCache } from 'lru-cache';
import { log } from '../../log';
import { serviceLimits } from '../limits';

/** Each file takes up whole blocks of the disk. */
const blockBytes = 4096;

const digestBytes = 32;

function digestOf(bytes: Buffer): Buffer {
  return createHash('sha256').update(bytes).digest();
}

/** Transformed pictures on disk. Past its size, those that were used least recently go. */
export class VariantCache {
  private readonly sizes: LRUCache<string, number>;
  private readonly underWay = new Map<string, Promise<Buffer>>();

  constructor(
    private readonly folder: string,
    maxBytes: number,
    maxFiles: number = serviceLimits.imageCacheFiles,
  ) {
    this.sizes = new LRUCache({
      max: maxFiles,
      maxSize: maxBytes,
      sizeCalculation: (size) => Math.max(1, Math.ceil(size / blockBytes)) * blockBytes,
      noDisposeOnSet: true,
      dispose: (_size, name) => rmSync(path.join(folder, name), { force: true }),
    });
    mkdirSync(folder, { recursive: true });
    const found = readdirSync(folder).flatMap((name) => {
      const stats = statSync(path.join(folder, name), { throwIfNoEntry: false });
      return stats ? { name, stats } : [];
    });
    found.sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs);
    for (const { name, stats } of found) this.sizes.set(name, stats.size);
  }

  has(name: string): boolean {
    return this.sizes.has(name) || this.underWay.has(name);
  }

  /** Requests for the same variant share one making of it. */
  get(name: string, make: () => Promise<Buffer>): Promise<Buffer> {
    const pending =
      this.underWay.get(name) ?? this.load(name, make).finally(() => this.underWay.delete(name));
    this.underWay.set(name, pending);
    return pending;
  }

  private async load(name: string, make: () => Promise<Buffer>): Promise<Buffer> {
    let bytes = await this.read(name);
    if (!bytes) {
      bytes = await make();
      if (bytes.byteLength > this.sizes.maxSize) return bytes;
      await this.keep(name, bytes).catch((err: unknown) => {
        log.warn({ err }, 'A picture was served but not cached');
      });
    }
    this.sizes.set(name, bytes.byteLength);
    return bytes;
  }

  /** A file opens with the digest of its picture, so one that was emptied or cut is made again. */
  private async read(name: string): Promise<Buffer | undefined> {
    const stored = await readFile(path.join(this.folder, name)).catch(() => Buffer.alloc(0));
    const bytes = stored.subarray(digestBytes);
    return digestOf(bytes).equals(stored.subarray(0, digestBytes)) ? bytes : undefined;
  }

  private async keep(name: string, bytes: Buffer): Promise<void> {
    const partial = path.join(this.folder, `partial-${randomUUID()}`);
    await mkdir(this.folder, { recursive: true });
    try {
      await writeFile(partial, [digestOf(bytes), bytes], { flush: true });
      await rename(partial, path.join(this.folder, name));
    } catch (error) {
      await rm(partial, { force: true });
      throw error;
    }
  }
}
