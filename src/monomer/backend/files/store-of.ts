import path from 'node:path';
import type { StorePlace } from '../database/engine';
import { Bucket } from './bucket';
import { BucketFileStore } from './bucket-files';
import { DiskFileStore } from './disk-files';
import type { FileStore } from './file-store';

export function fileStoreOf({ dataDir, filesUrl }: StorePlace): FileStore {
  return filesUrl
    ? new BucketFileStore(new Bucket(filesUrl), path.join(dataDir, 'cache', 'uploads'))
    : new DiskFileStore(path.join(dataDir, 'files'));
}
