import type { Readable } from 'node:stream';
import type { Bytes } from '../../shared/body';

export interface StoredBytes {
  hash: string;
  size: number;
}

export interface ByteRange {
  start: number;
  /** Inclusive. */
  end: number;
}

/** Bytes, found by their SHA-256. Several backends may share one store. */
export interface FileStore {
  /** Resolves once the bytes would survive a power cut. */
  put(bytes: Bytes): Promise<StoredBytes & { isNew: boolean }>;
  read(hash: string, range?: ByteRange): Readable;
  /** Nothing if the store lacks them. */
  sizeOf(hash: string): Promise<number | undefined>;
  remove(hash: string): Promise<void>;
  /** What has not been put since a given time. `dropped` are those that the database just let go. */
  olderThan(time: number, dropped: readonly string[]): AsyncIterable<string>;
}
