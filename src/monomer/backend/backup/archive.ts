// A tar as a stream of members, with one member in memory at most.
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline as connect } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { Header } from 'tar';
import type { Bytes } from '../../shared/body';
import { checksumName } from './format';

const blockBytes = 512;

export interface Member {
  name: string;
  size: number;
  bytes: Bytes | Iterable<Uint8Array>;
}

export type AddMember = (member: Member) => Promise<void>;

export function textMember(name: string, content: string): Member {
  const bytes = Buffer.from(content);
  return { name, size: bytes.length, bytes: [bytes] };
}

const paddingOf = (size: number): number => (blockBytes - (size % blockBytes)) % blockBytes;

/** Resolves once the file is on disk. Only its owner can read it. */
export async function writeArchive(
  file: string,
  fill: (add: AddMember) => Promise<void>,
): Promise<void> {
  const gzip = createGzip({ level: 3 });
  const stored = pipeline(gzip, createWriteStream(file, { flags: 'wx', mode: 0o600, flush: true }));
  const checksum = createHash('sha256');
  // A write that the pipeline's failure leaves waiting is never called back.
  let failWrite: ((error: unknown) => void) | undefined;
  stored.catch((error: unknown) => failWrite?.(error));
  const write = (chunk: Uint8Array): Promise<unknown> =>
    new Promise((resolve, reject) => {
      failWrite = reject;
      gzip.write(chunk, (error) => resolve(error && stored));
    });

  const add: AddMember = async ({ name, size, bytes }) => {
    const header = Buffer.alloc(blockBytes);
    new Header({ path: name, size, type: 'File', mode: 0o600, mtime: new Date() }).encode(header);
    checksum.update(name);
    await write(header);
    for await (const chunk of bytes) {
      checksum.update(chunk);
      await write(chunk);
    }
    await write(Buffer.alloc(paddingOf(size)));
  };

  try {
    await fill(add);
    await add(textMember(checksumName, checksum.copy().digest('hex')));
    gzip.end(Buffer.alloc(2 * blockBytes));
  } catch (error) {
    gzip.destroy();
    await stored.catch(() => undefined);
    throw error;
  }
  await stored;
}

class ByteReader {
  private held: Uint8Array = new Uint8Array();

  constructor(private readonly chunks: AsyncIterator<Uint8Array>) {}

  async *take(size: number): Bytes {
    for (let left = size; left > 0;) {
      if (this.held.length === 0) {
        const next = await this.chunks.next();
        if (next.done) throw new Error('unexpected end of file');
        this.held = next.value;
      }
      const chunk = this.held.subarray(0, left);
      this.held = this.held.subarray(chunk.length);
      left -= chunk.length;
      yield chunk;
    }
  }

  /** Gzip checks its own sum only at its end. */
  async finish(): Promise<void> {
    while (!(await this.chunks.next()).done);
  }
}

/** What a caller leaves unread of a member is skipped. It throws at the end if the sum is wrong. */
export async function* readArchive(file: string): AsyncIterable<Member & { bytes: Bytes }> {
  const unzipped = connect(createReadStream(file), createGunzip(), () => undefined);
  const reader = new ByteReader(unzipped[Symbol.asyncIterator]());
  const checksum = createHash('sha256');
  async function* summed(size: number): AsyncGenerator<Uint8Array> {
    for await (const chunk of reader.take(size)) {
      checksum.update(chunk);
      yield chunk;
    }
  }

  try {
    for (;;) {
      const header = new Header(await buffer(reader.take(blockBytes)));
      const { path: name = '', size = 0 } = header;
      if (!header.cksumValid || header.type !== 'File')
        throw new Error('a member is no plain file');
      if (name === checksumName) {
        const stated = await text(reader.take(Math.min(size, blockBytes)));
        if (stated !== checksum.digest('hex')) throw new Error('its checksum is wrong');
        return await reader.finish();
      }
      checksum.update(name);
      const bytes = summed(size);
      yield { name, size, bytes };
      while (!(await bytes.next()).done);
      await buffer(reader.take(paddingOf(size)));
    }
  } finally {
    unzipped.destroy();
  }
}
