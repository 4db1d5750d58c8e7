// Filters and orders the rows of a list by the values that visitors see.
import { fold } from '../../shared/fold';
import { parseDate } from '../../shared/values/dates';
import { isRecord, listOf } from '../../shared/values/json';
import type { AnyQuery, Operator } from './query-types';

/** A date is its instant, and a link is its target's id. */
export type Value = string | number | boolean;

/** The values of some fields of one entry. An empty field has none. */
export type Row = Readonly<Record<string, readonly Value[] | undefined>>;

type Test = (values: readonly Value[], wanted: readonly Value[]) => boolean;

const some: Test = (values, wanted) => values.some((value) => wanted.includes(value));
const none: Test = (values, wanted) => !some(values, wanted);
const compared =
  (holds: (difference: number) => boolean): Test =>
  ([value], [bound]) =>
    value !== undefined && holds(Number(value) - Number(bound));

const tests: Record<Operator, Test> = {
  exists: (values, [isWanted]) => values.length > 0 === isWanted,
  not: none,
  in: some,
  notIn: none,
  has: some,
  hasAny: some,
  hasNone: none,
  hasAll: (values, wanted) => wanted.every((each) => values.includes(each)),
  contains: ([value = ''], [text]) => fold(String(value)).includes(fold(String(text))),
  gt: compared((difference) => difference > 0),
  gte: compared((difference) => difference >= 0),
  lt: compared((difference) => difference < 0),
  lte: compared((difference) => difference <= 0),
};

export interface Condition {
  field: string;
  operator: Operator;
  wanted: readonly Value[];
}

type Filter = Condition | { all: Filter[] } | { any: Filter[] };

export interface Plan {
  filter: Filter;
  order: { field: string; direction: 1 | -1 }[];
}

function isOperator(name: string): name is Operator {
  return Object.hasOwn(tests, name);
}

function wantedValue(field: string, value: unknown, isDate: boolean): Value {
  const plain = value instanceof Date ? value.getTime() : value;
  const read = isDate && typeof plain === 'string' ? parseDate(plain) : plain;
  if (typeof read === 'string' || typeof read === 'boolean') return read;
  if (typeof read === 'number' && !Number.isNaN(read)) return read;
  throw new Error(`A query cannot compare ${field} with ${String(value)}.`);
}

function filterOf(where: unknown, dates: readonly string[]): Filter {
  const given = (object: unknown): [string, unknown][] =>
    Object.entries(isRecord(object) ? object : {}).filter(([, value]) => value !== undefined);
  const all = given(where).flatMap(([field, condition]): Filter[] => {
    if (field === 'OR' || field === 'AND') {
      const parts = listOf(condition).map((each) => filterOf(each, dates));
      return [field === 'OR' ? { any: parts } : { all: parts }];
    }
    const hasOperators = isRecord(condition) && !(condition instanceof Date);
    return given(hasOperators ? condition : { in: condition }).map(([operator, value]) => {
      if (!isOperator(operator)) throw new Error(`A query has no operator ${operator}.`);
      const values: unknown[] = [value].flat();
      const wanted = values.map((each) => wantedValue(field, each, dates.includes(field)));
      return { field, operator, wanted };
    });
  });
  return { all };
}

export function planOf({ where, order = [] }: AnyQuery, dates: readonly string[]): Plan {
  return {
    filter: filterOf(where, dates),
    // No two entries share an id, so no entry can stand on two pages, or on none.
    order: [...order, 'sys.firstPublishedAt', 'sys.id'].map((key) => ({
      field: key.replace(/^-/, ''),
      direction: key.startsWith('-') ? -1 : 1,
    })),
  };
}

export function conditionsOf(filter: Filter): Condition[] {
  if ('field' in filter) return [filter];
  return ('all' in filter ? filter.all : filter.any).flatMap(conditionsOf);
}

function passes(row: Row, filter: Filter): boolean {
  if ('all' in filter) return filter.all.every((part) => passes(row, part));
  if ('any' in filter) return filter.any.some((part) => passes(row, part));
  return tests[filter.operator](row[filter.field] ?? [], filter.wanted);
}

export function matchingRows(rows: readonly Row[], { filter, order }: Plan, locale: string): Row[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const inOrder = (one: Row, other: Row): number => {
    for (const { field, direction } of order) {
      const [a, b] = [one[field]?.[0], other[field]?.[0]];
      if (a === b) continue;
      if (a === undefined || b === undefined) return a === undefined ? 1 : -1;
      const isText = typeof a === 'string' && field !== 'sys.id';
      const difference = isText ? compare(a, String(b)) : a < b ? -1 : 1;
      if (difference !== 0) return difference * direction;
    }
    return 0;
  };
  return rows.filter((row) => passes(row, filter)).sort(inOrder);
}
