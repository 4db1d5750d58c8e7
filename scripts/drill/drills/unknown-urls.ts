// Asks for addresses that no page has, each once. Neither the disk nor memory may grow with them.
import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import pMap from 'p-map';
import { createSite } from '../../bench/demo-site';
import { findProcess, megabytesOf } from '../../bench/memory';
import type { Drill } from '../drill';

const shapes = ['/', '/en/', '/es/productos/', '/blocks/', '/assets/', '/api/', '/_next/static/'];
const spareBytes = 1_000_000;
const spareMegabytes = 60;

function bytesIn(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => statSync(path.join(folder, name), { throwIfNoEntry: false })?.size ?? 0)
    .reduce((sum, size) => sum + size, 0);
}

const drill: Drill = async ({ isShort, report, defer }) => {
  const count = isShort ? 700 : 100_000;
  const site = await createSite({ DEMO: 'false' });
  defer(site.stop);
  await site.start();
  const ask = async (_: unknown, index: number): Promise<void> => {
    const url = `${site.origin}${shapes[index % shapes.length]}${crypto.randomUUID()}`;
    const response = await fetch(url);
    await response.arrayBuffer();
    assert.equal(response.status, 404, url);
  };
  const after = async (length: number): Promise<{ disk: number; memory: number }> => {
    await pMap(Array.from({ length }), ask, { concurrency: 32 });
    const disk = bytesIn('.next') + bytesIn(site.dataDir);
    return { disk, memory: megabytesOf(findProcess('server/main'), 'VmRSS') };
  };

  const warm = await after(isShort ? count : count / 10);
  const { disk, memory } = await after(count);
  report(`${count} unknown addresses: ${disk - warm.disk} bytes more on disk.`);
  report(`The site's memory went from ${warm.memory} to ${memory} MB.`);
  assert(disk - warm.disk < spareBytes, 'The disk grew.');
  assert(memory - warm.memory < spareMegabytes, 'Memory grew.');
};

export default drill;
