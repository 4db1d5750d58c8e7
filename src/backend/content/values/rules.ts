// The validations that need only the value, or the record that it links to.
import type { Validation } from '../../../contracts/content-type';
import { fileOf } from '../assets/addresses';
import { mimetypeGroupOf } from '../assets/mimetype-groups';
import { contentTypeIdOf, type Content } from '../resources';
import { parseDate } from './dates';
import { isRecord, listOf } from './json';
import { matches, type Pattern } from './patterns';
import { characterCount, nodesOf } from './rich-text';

/** A problem, before it is given its path. */
export interface Breach {
  name: string;
  details: string;
  [extra: string]: unknown;
}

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

function notAmong(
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

export function valueBreaches(rule: Validation, value: unknown): Breach[] {
  return [
    ...notAmong('in', 'The value', rule.in, Array.isArray(value) ? value : [value]),
    ...(rule.size ? outside('size', 'The size', rule.size, sizeOf(value)) : []),
    ...outside('range', 'The value', rule.range, typeof value === 'number' ? value : undefined),
    ...dateBreaches(rule.dateRange, value),
    ...patternBreaches('regexp', rule.regexp, value),
    ...patternBreaches('prohibitRegexp', rule.prohibitRegexp, value),
    ...richTextBreaches(rule, value),
  ];
}

export function needsTarget(rule: Validation): boolean {
  const lists = [rule.linkContentType ?? [], rule.linkMimetypeGroup ?? []];
  return lists.flat().length > 0 || Boolean(rule.assetFileSize ?? rule.assetImageDimensions);
}

/** An empty list allows anything. */
function allowed(names: string | string[] = []): string[] | undefined {
  return names.length > 0 ? [names].flat() : undefined;
}

export function targetBreaches(rule: Validation, target: Content): Breach[] {
  if (target.sys.type === 'Entry') {
    const types = allowed(rule.linkContentType);
    return notAmong('linkContentType', 'The content type', types, [contentTypeIdOf(target)]);
  }
  const files = Object.values(target.fields.file ?? {}).flatMap((value) => fileOf(value) ?? []);
  const groups = files.map(({ contentType }) => mimetypeGroupOf(contentType));
  const { width, height } = rule.assetImageDimensions ?? {};
  return [
    ...notAmong('linkMimetypeGroup', 'The kind of file', allowed(rule.linkMimetypeGroup), groups),
    ...files.flatMap(({ details }) => [
      ...outside('assetFileSize', 'The size in bytes', rule.assetFileSize, details?.size),
      ...outside('assetImageDimensions', 'The width', width, details?.image?.width),
      ...outside('assetImageDimensions', 'The height', height, details?.image?.height),
    ]),
  ];
}
