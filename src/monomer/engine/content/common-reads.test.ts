import { expect, test } from 'vitest';
import { Dependencies } from './cache-tags';
import { CommonReads } from './common-reads';

function counted() {
  const reads = Object.assign(new CommonReads(), { isOn: true });
  let loads = 0;
  const get = (page = new Dependencies(), change?: (read: Dependencies) => void) =>
    reads.get('menus', page, async (dependencies) => {
      const number = ++loads;
      await Promise.resolve();
      dependencies.add('entry:menu');
      change?.(dependencies);
      return number;
    });
  return { reads, get };
}

test('a read serves every page, with its tags, until one of them expires', async () => {
  const { reads, get } = counted();
  await get();
  reads.expire(['entry:other']);
  const page = new Dependencies();
  expect([await get(page), page.tags.has('entry:menu')]).toEqual([1, true]);
  reads.expire(['entry:menu']);
  expect(await get()).toBe(2);
});

test('a read that a publish overtakes is not kept', async () => {
  const { reads, get } = counted();
  const overtaken = get();
  reads.expire(['entry:menu']);
  expect([await overtaken, await get()]).toEqual([1, 2]);
});

test('a stale or failed read is not kept', async () => {
  const { get } = counted();
  const page = new Dependencies();
  await get(page, (dependencies) => (dependencies.isDegraded = true));
  expect(page.isDegraded).toBe(true);
  await expect(get(page, () => expect.unreachable('down'))).rejects.toThrow('down');
  expect(await get()).toBe(3);
});
