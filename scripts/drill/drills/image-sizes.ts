// Asks for one picture at ever new sizes. The cache of them must stay within its bounds.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import pMap from 'p-map';
import sharp from 'sharp';
import { serviceLimits } from '../../../src/monomer/backend/content/limits';
import { readConnection } from '../../../src/monomer/engine/connection';
import { managementClient } from '../../../src/monomer/engine/management';
import { BackendProcess, managementToken } from '../backend-process';
import type { Drill } from '../drill';

const { imageCacheBytes, imageCacheFiles } = serviceLimits;
const widths = 400;
const spareBytes = 1_000_000;

function sizesIn(folder: string): number[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => statSync(path.join(parentPath, name)).size);
}

const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);

/** Files that are all hole, so that a few requests reach the bound. */
function fillWithOldPictures(cache: string): void {
  const count = 512;
  mkdirSync(cache, { recursive: true });
  for (let index = 0; index < count; index++) {
    const file = path.join(cache, `old-${index}`);
    writeFileSync(file, '');
    truncateSync(file, imageCacheBytes / count);
  }
}

async function addPicture({ port }: BackendProcess): Promise<string> {
  const { asset } = managementClient(readConnection({ BACKEND_PORT: `${port}` }), managementToken);
  const create = { width: 16, height: 16, channels: 3, background: 'teal' } as const;
  const bytes = new Uint8Array(await sharp({ create }).png().toBuffer());
  const file = { fileName: 'teal.png', contentType: 'image/png', file: bytes.buffer };
  const fields = { title: {}, description: {}, file: { 'en-US': file } };
  const made = await asset.processForAllLocales({}, await asset.createFromFiles({}, { fields }));
  return `http:${made.fields.file['en-US']?.url}`;
}

const drill: Drill = async (context) => {
  const count = context.isShort ? 100 : 100_000;
  const dataDir = await context.folder();
  const cache = path.join(dataDir, 'cache', 'images');
  fillWithOldPictures(cache);
  const url = await addPicture(await BackendProcess.start(context, { dataDir }));
  const elsewhere = (): number => sum(sizesIn(dataDir)) - sum(sizesIn(cache));
  const before = elsewhere();

  const ask = async (_: unknown, index: number): Promise<void> => {
    const size = `w=${(index % widths) + 1}&h=${Math.floor(index / widths) + 1}`;
    const response = await fetch(`${url}?${size}`);
    await response.arrayBuffer();
    assert.equal(response.status, 200, size);
  };
  await pMap(Array.from({ length: count }), ask, { concurrency: 8 });

  const kept = sizesIn(cache);
  context.report(`${count} sizes: the cache holds ${kept.length} files, of ${sum(kept)} bytes.`);
  assert(kept.length >= Math.min(count, imageCacheFiles), 'The sizes were not cached.');
  assert(kept.length <= imageCacheFiles, 'The cache has too many files.');
  assert(sum(kept) <= imageCacheBytes, 'The cache has too many bytes.');
  assert(elsewhere() - before < spareBytes, 'The disk grew outside the cache.');
};

export default drill;
