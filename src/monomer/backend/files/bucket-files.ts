import { randomUUID } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import type { Bytes } from '../../shared/body';
import type { Bucket } from './bucket';
import { DiskFileStore } from './disk-files';
import type { ByteRange, FileStore, StoredBytes } from './file-store';
import { spool } from './spool';

export class BucketFileStore implements FileStore {
  constructor(
    private readonly bucket: Bucket,
    /** A file's name is its digest, so it waits here until its last byte has come. */
    private readonly waitingFolder: string,
  ) {}

  async put(bytes: Bytes): Promise<StoredBytes & { isNew: boolean }> {
    await mkdir(this.waitingFolder, { recursive: true });
    const waiting = path.join(this.waitingFolder, randomUUID());
    try {
      const { hash, size } = await spool(bytes, waiting, false);
      const isNew = !(await this.headersOf(hash));
      // Sent also if it is there, which repairs it and keeps a sweep from taking it.
      await this.bucket.send(`files/${hash}`, {
        method: 'PUT',
        headers: { 'x-amz-content-sha256': hash, 'content-type': 'application/octet-stream' },
        body: await openAsBlob(waiting),
      });
      return { hash, size, isNew };
    } finally {
      await rm(waiting, { force: true });
    }
  }

  read(hash: string, range?: ByteRange): Readable {
    return Readable.from(this.chunksOf(hash, range), { objectMode: false });
  }

  async sizeOf(hash: string): Promise<number | undefined> {
    const headers = await this.headersOf(hash);
    return headers && Number(headers.get('content-length'));
  }

  async remove(hash: string): Promise<void> {
    await this.bucket.send(`files/${hash}`, { method: 'DELETE', accepts: [404] });
  }

  /** The bucket is never listed: a second database that is given its address must not empty it. */
  async *olderThan(time: number, dropped: readonly string[]): AsyncIterable<string> {
    const waiting = new DiskFileStore(this.waitingFolder);
    for await (const abandoned of waiting.olderThan(time)) await waiting.remove(abandoned);
    for (const hash of dropped) {
      const modified = (await this.headersOf(hash))?.get('last-modified');
      if (modified && Date.parse(modified) < time) yield hash;
    }
  }

  private async *chunksOf(hash: string, range: ByteRange | undefined): Bytes {
    const headers = range && { range: `bytes=${range.start}-${range.end}` };
    // An empty file has no range.
    const reply = await this.bucket.send(`files/${hash}`, { headers, accepts: [416] });
    if (reply.ok && reply.body) yield* reply.body;
  }

  private async headersOf(hash: string): Promise<Headers | undefined> {
    const reply = await this.bucket.send(`files/${hash}`, { method: 'HEAD', accepts: [404] });
    return reply.ok ? reply.headers : undefined;
  }
}
