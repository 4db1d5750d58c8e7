import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { VariantCache } from './variant-cache';

test('the least recently used variant goes first, and the rest outlive a restart', async () => {
  const folder = await mkdtemp(path.join(tmpdir(), 'monomer-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const make = vi.fn(async () => Buffer.alloc(4000));

  const cache = new VariantCache(folder, 12_000);
  for (const name of ['a', 'b', 'a', 'c']) await cache.get(name, make);
  expect((await readdir(folder)).sort()).toEqual(['a', 'c']);

  await new VariantCache(folder, 12_000).get('c', make);
  expect(make).toHaveBeenCalledTimes(3);
});
