import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SearchError } from './errors';
import { parseFacetFilter, parseFilters, type Condition } from './filter-parser';
import { applyFilter } from './filtering';
import { MemoryIndex } from './memory-index';
import { layoutOf } from './settings';

const seeded = { seed: 7, numRuns: 300 };
const quote = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;

function print(condition: Condition) {
  const start = `${condition.negated ? 'NOT ' : ''}${quote(condition.attribute)}`;
  if ('value' in condition) return `${start}:${quote(condition.value)}`;
  if ('operator' in condition) return `${start} ${condition.operator} ${condition.number}`;
  return `${start}:${condition.from} TO ${condition.to}`;
}

const printAll = (filter: Condition[][]) =>
  filter.map((group) => `(${group.map(print).join(' OR ')})`).join(' AND ');

function filters(values: fc.Arbitrary<string>) {
  const negated = fc.boolean();
  const number = fc.integer({ min: -3, max: 3 });
  const facet = fc.record({
    kind: fc.constant('facet'),
    attribute: fc.constant('colour'),
    negated,
    value: values,
  });
  const size = { kind: fc.constant('numeric'), attribute: fc.constant('size'), negated };
  const numeric = fc.oneof(
    fc.record({ ...size, operator: fc.constantFrom('<', '<=', '=', '!=', '>=', '>'), number }),
    fc.record({ ...size, from: number, to: number }),
  );
  const few = { minLength: 1, maxLength: 3 };
  return fc.array(fc.oneof(fc.array(facet, few), fc.array(numeric, few)), few);
}

test('a printed filter parses to itself, whatever its values hold', () => {
  const awkward = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('AND', '") OR x:("', '\\'),
  );
  fc.assert(
    fc.property(filters(awkward), (filter) => {
      expect(parseFilters(printAll(filter))).toEqual(filter);
    }),
    seeded,
  );
});

test('any text either parses or is refused as a bad filter', () => {
  const piece = fc.constantFrom(
    ...'( ) AND OR NOT TO : " \' \\ a 1 -2.5 <= != ! é'.split(' '),
    ' ',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), fc.constantFrom('', ' '), (pieces, gap) => {
      try {
        expect(parseFilters(pieces.join(gap)).every((group) => group.length > 0)).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(SearchError);
      }
    }),
    { ...seeded, numRuns: 2000 },
  );
});

test('filtering an index agrees with testing each record', () => {
  const colour = fc.constantFrom('red', 'green', 'blue');
  const record = fc.record({
    colour: fc.uniqueArray(colour),
    size: fc.integer({ min: -3, max: 3 }),
  });
  function holds(condition: Condition, { colour, size }) {
    if ('value' in condition) return colour.includes(condition.value);
    if ('from' in condition) return size >= condition.from && size <= condition.to;
    const sign = size < condition.number ? '<' : size > condition.number ? '>' : '=';
    return condition.operator === '!=' ? sign !== '=' : condition.operator.includes(sign);
  }
  fc.assert(
    fc.property(filters(colour), fc.array(record), (filter, records) => {
      const index = new MemoryIndex(layoutOf({ attributesForFaceting: ['colour'] }, []));
      records.forEach((each, id) => index.put(String(id), each));
      const mask = index.everything();
      applyFilter(mask, parseFilters(printAll(filter)), index);
      const passes = (each) =>
        filter.every((group) => group.some((one) => holds(one, each) !== one.negated));
      expect([...mask].map(Boolean)).toEqual(records.map(passes));
    }),
    seeded,
  );
});

test.each([
  ['(a:1 AND b:2) OR c:3', '(X AND Y) OR Z is not allowed'],
  ['NOT (a:1 OR a:2)', 'NOT is not allowed on a group'],
  ['a:x OR n > 1', 'Different types'],
  ['a:"x', 'open quote'],
  ['n > many', 'Expected a number'],
  ['a:x AND', 'Unexpected end'],
  [`${'('.repeat(5000)}a:x`, 'Too many nested'],
])('bad filter %# is refused with its cause', (source, cause) => {
  expect(() => parseFilters(source)).toThrow(cause);
});

test('a facet filter negates with a hyphen, unless that is escaped', () => {
  expect(parseFacetFilter('a:-x')).toMatchObject({ negated: true, value: 'x' });
  expect(parseFacetFilter('a:\\-x:y')).toMatchObject({ negated: false, value: '-x:y' });
});
