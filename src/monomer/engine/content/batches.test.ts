import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitIds } from './batches';

test('batches keep every id in order, fit both limits, and split only when full', () => {
  const ids = fc.array(fc.string({ minLength: 1, maxLength: 64 }), { maxLength: 200 });
  const bytes = (batch: string[]) => Buffer.byteLength(JSON.stringify(batch)) - 1;
  const property = fc.property(
    ids,
    fc.integer({ min: 1, max: 50 }),
    fc.integer({ min: 140, max: 900 }),
    (all, maxCount, maxBytes) => {
      const fits = (batch: string[]) => batch.length <= maxCount && bytes(batch) <= maxBytes;
      const batches = splitIds(all, maxCount, maxBytes);
      expect(batches.flat()).toEqual(all);
      for (const [index, batch] of batches.entries()) {
        expect(fits(batch)).toBe(true);
        const next = batches[index + 1]?.[0];
        if (next) expect(fits([...batch, next])).toBe(false);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});
