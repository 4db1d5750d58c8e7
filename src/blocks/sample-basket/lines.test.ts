import fc from 'fast-check';
import { expect, test } from 'vitest';
import { portalLimits, units } from '../../portal/contracts/portal-terms';
import { joinLines, parseLines, withLine, type BasketLine } from './lines';

const line = fc.record({
  sku: fc.constantFrom('A', 'B', 'C'),
  name: fc.string(),
  unit: fc.constantFrom(...units),
  quantity: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 4000 })),
});

test('a product has a line for each unit, with its sum up to the limit, also after storing', () => {
  const keyOf = ({ sku, unit }: BasketLine) => `${sku} ${unit}`;
  fc.assert(
    fc.property(fc.array(line, { size: 'medium' }), (added) => {
      const lines = joinLines(added);
      expect(lines.map(keyOf)).toEqual([...new Set(added.map(keyOf))]);
      for (const listed of lines) {
        const own = added.filter((each) => keyOf(each) === keyOf(listed));
        const sum = own.reduce((total, each) => total + each.quantity, 0);
        const most = ['Gram', 'Mill'].includes(listed.unit) ? 3000 : 3;
        expect(listed.quantity).toBe(Math.min(most, sum));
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
