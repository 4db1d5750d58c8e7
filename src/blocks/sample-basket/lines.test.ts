import fc from 'fast-check';
import { expect, test } from 'vitest';
import { portalLimits, units } from '../../portal/contracts/portal-terms';
import { parseLines, withLine, type BasketLine } from './lines';

const line = fc.record({
  sku: fc.constantFrom('A', 'B', 'C'),
  name: fc.string(),
  unit: fc.constantFrom(...units),
  quantity: fc.integer({ min: 1, max: 3 }),
});

test('a product has one line, with its sum up to 3 and its last unit, also after storing', () => {
  fc.assert(
    fc.property(fc.array(line), (added) => {
      const lines = added.reduce<BasketLine[]>((all, each) => withLine(all, each).lines, []);
      expect(lines.map(({ sku }) => sku)).toEqual([...new Set(added.map(({ sku }) => sku))]);
      for (const { sku, unit, quantity } of lines) {
        const own = added.filter((each) => each.sku === sku);
        expect(unit).toBe(own.at(-1)!.unit);
        expect(quantity).toBe(
          Math.min(
            3,
            own.reduce((sum, each) => sum + each.quantity, 0),
          ),
        );
      }
      expect(parseLines(JSON.stringify(lines))).toEqual(lines);
    }),
    { seed: 1 },
  );
});

test('a full basket refuses another product, and a damaged one keeps what is sound', () => {
  const sound: BasketLine = { sku: 'A', name: 'A', unit: 'Kilo', quantity: 1 };
  const full = Array.from({ length: portalLimits.lines }, (_, n) => ({ ...sound, sku: `${n}` }));
  expect(withLine(full, sound)).toEqual({ lines: full, limit: 'lines' });
  const damaged = [null, { ...sound, quantity: 9 }, { ...sound, unit: 'Litre' }, sound];
  expect(parseLines(JSON.stringify(damaged))).toEqual([sound]);
  expect(['', '{', '7'].flatMap(parseLines)).toEqual([]);
});
