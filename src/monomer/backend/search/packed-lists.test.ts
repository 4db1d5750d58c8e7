import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PackedLists } from './packed-lists';

test('lists that are filled in turns give back their values, with no repeat in a row', () => {
  const value = fc.oneof(fc.nat(3), fc.nat(70_000), fc.nat(2 ** 30 - 1));
  const additions = fc.array(fc.tuple(fc.nat(3), value), { maxLength: 3000, size: 'max' });
  const property = fc.property(additions, (added) => {
    const packed = new PackedLists();
    const lists = [0, 1, 2, 3].map(() => ({ id: packed.create(), values: [] }));
    for (const [at, each] of added) {
      packed.add(lists[at].id, each);
      if (lists[at].values.at(-1) !== each) lists[at].values.push(each);
    }
    for (const { id, values } of lists) expect([...packed.read(id)]).toEqual(values);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
