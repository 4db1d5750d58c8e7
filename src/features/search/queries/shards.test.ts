import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acrossShards } from './shards';

test('any window of the merged shards is exact, however unevenly they were dealt', async () => {
  const all = Array.from({ length: 3000 }, (_, at) => ({
    id: `${at}`,
    key: `${at}`.padStart(4, '0'),
  }));
  const deals = fc.tuple(fc.integer({ min: 1, max: 1500 }), fc.integer({ min: 1, max: 5 }));
  const property = fc.asyncProperty(
    deals,
    fc.nat(2999),
    fc.integer({ min: 1, max: 200 }),
    async ([run, count], start, length) => {
      const shards = Array.from({ length: count }, (_, shard) =>
        all.filter((_, at) => Math.floor(at / run) % count === shard),
      );
      const read = async (stretches) =>
        stretches.map(({ shard, offset, length }) => shards[shard].slice(offset, offset + length));
      const end = Math.min(start + length, all.length);
      const sizes = shards.map((shard) => shard.length);
      expect(await acrossShards(sizes, { start, end }, read)).toEqual(all.slice(start, end));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
