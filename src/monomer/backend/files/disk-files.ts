import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import type { Bytes } from '../../shared/body';
import type { ByteRange, FileStore, StoredBytes } from './file-store';
import { spool } from './spool';

export class DiskFileStore implements FileStore {
  constructor(private readonly folder: string) {}

  async put(bytes: Bytes): Promise<StoredBytes & { isNew: boolean }> {
    await mkdir(this.folder, { recursive: true });
    const partial = this.pathOf(`partial-${randomUUID()}`);
    try {
      const { hash, size } = await spool(bytes, partial, true);
      const isNew = !existsSync(this.pathOf(hash));
      await rename(partial, this.pathOf(hash));
      await this.syncFolder();
      return { hash, size, isNew };
    } finally {
      await rm(partial, { force: true });
    }
  }

  read(hash: string, range?: ByteRange): Readable {
    return createReadStream(this.pathOf(hash), range);
  }

  async sizeOf(hash: string): Promise<number | undefined> {
    return (await stat(this.pathOf(hash)).catch(() => undefined))?.size;
  }

  remove(hash: string): Promise<void> {
    return rm(this.pathOf(hash), { force: true });
  }

  async *olderThan(time: number): AsyncIterable<string> {
    if (!existsSync(this.folder)) return;
    for (const name of await readdir(this.folder)) {
      const found = await stat(this.pathOf(name)).catch(() => undefined);
      if (found && found.mtimeMs < time) yield name;
    }
  }

  private pathOf(name: string): string {
    return path.join(this.folder, name);
  }

  /** A rename lasts only once its folder is flushed, which Windows neither needs nor allows. */
  private async syncFolder(): Promise<void> {
    if (process.platform === 'win32') return;
    const folder = await open(this.folder);
    await folder.sync().finally(() => folder.close());
  }
}
