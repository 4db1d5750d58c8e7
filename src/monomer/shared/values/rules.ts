// The validations that need only the value. The backend enforces them, and the Studio checks ahead.
import type { Validation } from '../content-type';
import { parseDate } from './dates';
import { isRecord, listOf } from './json';
import { characterCount, nodesOf } from './rich-text';

export interface Pattern {
  pattern: string;
  flags?: string | null;
}

/** Answers nothing if it had to give up. */
export type Matcher = (pattern: Pattern, text: string) => boolean | undefined;

export function isEmpty(value: unknown): boolean {
  return (value ?? '') === '' || (Array.isArray(value) && value.length === 0);
}

/** A problem, before it is given its path. */
export interface Breach {
  name: string;
  details: string;
  [extra: string]: unknown;
}

export type Path = readonly (string | number)[];

/** One item of a 422's `details.errors`. */
export interface Problem extends Breach {
  path: Path;
}

/** An entry's values, by field and then by locale. */
export type FieldValues = Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>;

interface Bounds<Bound> {
  min?: Bound | null;
  max?: Bound | null;
}

function describe({ min, max }: Bounds<number | string>): string {
  const parts = [
    [min, 'at least'],
    [max, 'at most'],
  ].flatMap(([bound, words]) => (bound === null || bound === undefined ? [] : `${words} ${bound}`));
  return parts.join(' and ');
}

export function outside(
  name: string,
  what: string,
  bounds: Bounds<number> | null | undefined,
  value: number | undefined,
): Breach[] {
  if (!bounds || value === undefined) return [];
  const { min, max } = bounds;
  if (value >= (min ?? -Infinity) && value <= (max ?? Infinity)) return [];
  return [{ name, details: `${what} must be ${describe(bounds)}.`, min, max }];
}

function sizeOf(value: unknown): number | undefined {
  if (typeof value === 'string') return [...value].length;
  if (Array.isArray(value)) return value.length;
  if (!isRecord(value)) return undefined;
  return value.nodeType === 'document' ? characterCount(value) : Object.keys(value).length;
}

function dateBreaches(bounds: Bounds<string> | undefined, value: unknown): Breach[] {
  if (!bounds) return [];
  const times = { min: parseDate(bounds.min ?? ''), max: parseDate(bounds.max ?? '') };
  return outside('dateRange', 'The date', times, parseDate(String(value))).map((breach) => ({
    ...breach,
    ...bounds,
    details: `The date must be ${describe(bounds)}.`,
  }));
}

function patternBreaches(
  name: 'regexp' | 'prohibitRegexp',
  pattern: Pattern | undefined,
  value: unknown,
  matches: Matcher,
): Breach[] {
  if (!pattern || typeof value !== 'string') return [];
  const isMatch = matches(pattern, value);
  if (isMatch === (name === 'regexp')) return [];
  const details =
    isMatch === undefined
      ? `The pattern /${pattern.pattern}/ could not be checked against this text in time.`
      : `The text must ${isMatch ? 'not ' : ''}match /${pattern.pattern}/.`;
  return [{ name, details }];
}

export function notAmong(
  name: string,
  what: string,
  expected: readonly unknown[] | undefined,
  found: readonly unknown[],
): Breach[] {
  if (!expected) return [];
  return [...new Set(found)]
    .filter((value) => !expected.includes(value))
    .map((value) => ({
      name,
      details: `${what} ${JSON.stringify(value)} is not among: ${expected.join(', ') || 'none'}.`,
      value,
      expected,
    }));
}

/** These cannot be switched off, or come with the list or table that holds them. */
const structuralNodes: readonly unknown[] = [
  'document',
  'paragraph',
  'text',
  'list-item',
  'table-row',
  'table-cell',
  'table-header-cell',
];

function richTextBreaches(
  { enabledNodeTypes, enabledMarks }: Validation,
  value: unknown,
): Breach[] {
  if (!enabledNodeTypes && !enabledMarks) return [];
  const nodes = nodesOf(value);
  const types = nodes
    .map((node) => node.nodeType)
    .filter((type) => !structuralNodes.includes(type));
  const marks = nodes.flatMap((node) => listOf(node.marks)).filter(isRecord);
  return [
    ...notAmong('enabledNodeTypes', 'The node', enabledNodeTypes, types),
    ...notAmong(
      'enabledMarks',
      'The mark',
      enabledMarks,
      marks.map((mark) => mark.type),
    ),
  ];
}

export function valueBreaches(rule: Validation, value: unknown, matches: Matcher): Breach[] {
  return [
    ...notAmong('in', 'The value', rule.in, Array.isArray(value) ? value : [value]),
    ...(rule.size ? outside('size', 'The size', rule.size, sizeOf(value)) : []),
    ...outside('range', 'The value', rule.range, typeof value === 'number' ? value : undefined),
    ...dateBreaches(rule.dateRange, value),
    ...patternBreaches('regexp', rule.regexp, value, matches),
    ...patternBreaches('prohibitRegexp', rule.prohibitRegexp, value, matches),
    ...richTextBreaches(rule, value),
  ];
}
