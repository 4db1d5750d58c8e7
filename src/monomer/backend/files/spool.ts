import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import type { Bytes } from '../../shared/body';
import type { StoredBytes } from './file-store';

/** Writes bytes to a file, and measures them on the way. */
export async function spool(bytes: Bytes, file: string, flush: boolean): Promise<StoredBytes> {
  const digest = createHash('sha256');
  let size = 0;
  async function* measured(): Bytes {
    for await (const chunk of bytes) {
      digest.update(chunk);
      size += chunk.byteLength;
      yield chunk;
    }
  }
  await writeFile(file, measured(), { flush });
  return { hash: digest.digest('hex'), size };
}
