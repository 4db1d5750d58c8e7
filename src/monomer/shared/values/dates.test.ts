import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isoInstant, parseDate } from './dates';

test.each([
  ['2020-02-29', '2020-02-29T00:00:00.000Z'],
  ['2020-02-29T10:15', '2020-02-29T10:15:00.000Z'],
  ['2020-02-29T10:15:30.123456Z', '2020-02-29T10:15:30.123Z'],
  ['2020-02-29T10:15-0330', '2020-02-29T13:45:00.000Z'],
  ['2020-02-29T10:15+02', '2020-02-29T08:15:00.000Z'],
  ['2021-02-29', undefined],
  ['2020-13-01', undefined],
  ['2020-01-01T25:00', undefined],
  ['01/02/2020', undefined],
])('%s is %s', (text, instant) => {
  expect(isoInstant(text)).toBe(instant);
});

test('any instant is read back from its local time and offset', () => {
  const instants = fc.integer({ min: -2e12, max: 4e12 });
  fc.assert(
    fc.property(instants, fc.integer({ min: -720, max: 840 }), (instant, minutes) => {
      const local = new Date(instant + minutes * 60_000).toISOString().slice(0, -1);
      const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
      expect(parseDate(`${local}${minutes < 0 ? '-' : '+'}${offset}`)).toBe(instant);
    }),
    { seed: 1 },
  );
});
