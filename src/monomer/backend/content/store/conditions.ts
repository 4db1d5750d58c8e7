// The one query language, which GraphQL filters and Management query strings both compile to.
import type { Field } from '../../../shared/content-type';
import { parseDate } from '../../../shared/values/dates';
import type { RecordTable } from '../../database/tables';
import { ApiError } from '../errors';
import type { ContentKind } from '../resources';

export type ValueType = 'text' | 'number' | 'date' | 'boolean' | 'location' | 'other';

export interface ColumnSubject {
  type: ValueType;
  column: keyof RecordTable;
}

export interface FieldSubject {
  type: ValueType;
  field: string;
  /** A filter looks at any of these, and an order at the first with a value. Absent means all. */
  locales?: readonly string[];
  /** It may have several values in one locale. */
  isList?: boolean;
}

export type Subject = ColumnSubject | FieldSubject;
export type Comparable = string | number;

export interface Point {
  lat: number;
  lon: number;
}

export type Test =
  | { is: 'present' }
  | { is: 'among'; values: readonly Comparable[] }
  | { is: '<' | '<=' | '>' | '>='; value: Comparable }
  | { is: 'containing' | 'startingWith'; text: string }
  | { is: 'inCircle'; lat: number; lon: number; kilometres: number }
  | { is: 'inRectangle'; south: number; west: number; north: number; east: number };

export type Condition =
  | { all: readonly Condition[] }
  | { any: readonly Condition[] }
  | { not: Condition }
  | { subject: Subject; test: Test }
  /** Published, and saved since. */
  | { changed: true }
  | { linksTo: ContentKind; id: string }
  /** Each of `starts` begins a word of all its text, or of its title. */
  | { wordsIn: '.text' | '.title'; starts: readonly string[] }
  | { link: FieldSubject; target: Condition };

export interface Order {
  subject: Subject;
  descending: boolean;
  /** Orders a location by its distance from here. */
  from?: Point;
}

/** By their path under `sys`. */
export const sysSubjects = {
  id: { type: 'text', column: 'id' },
  'contentType.sys.id': { type: 'text', column: 'parent' },
  version: { type: 'number', column: 'version' },
  publishedVersion: { type: 'number', column: 'published_version' },
  publishedCounter: { type: 'number', column: 'published_counter' },
  archivedVersion: { type: 'number', column: 'archived_version' },
  createdAt: { type: 'date', column: 'created_at' },
  updatedAt: { type: 'date', column: 'updated_at' },
  publishedAt: { type: 'date', column: 'published_at' },
  firstPublishedAt: { type: 'date', column: 'first_published_at' },
  archivedAt: { type: 'date', column: 'archived_at' },
} as const satisfies Record<string, ColumnSubject>;

export function sysSubject(path: string): Subject | undefined {
  return Object.entries(sysSubjects).find(([name]) => name === path)?.[1];
}

// No field id has a dot, so these never meet one.
export const tagSubject: FieldSubject = { type: 'text', field: 'metadata.tags' };
export const withheldSubject: FieldSubject = { type: 'text', field: 'sys.withheldLocales' };
export const nameSubject: FieldSubject = { type: 'text', field: '.name' };
export const allTextSubject: FieldSubject = { type: 'text', field: '.text' };
export const titleSubject: FieldSubject = { type: 'text', field: '.title' };
export const trashedItemSubject: FieldSubject = { type: 'text', field: '.item' };

const valueTypes: Partial<Record<Field['type'], ValueType>> = {
  Symbol: 'text',
  Text: 'text',
  RichText: 'text',
  Link: 'text',
  Array: 'text',
  Integer: 'number',
  Number: 'number',
  Date: 'date',
  Boolean: 'boolean',
  Location: 'location',
};

export function fieldSubject(field: Field, locales?: readonly string[]): FieldSubject {
  const isList = field.type === 'Array' || field.type === 'RichText';
  return { type: valueTypes[field.type] ?? 'other', field: field.id, locales, isList };
}

/** A filter's value in the form that its subject is stored in. */
function comparable({ type }: Subject, value: unknown): Comparable {
  const text = String(value);
  if (type === 'text') return text;
  if (type === 'boolean' && ['true', 'false'].includes(text)) return Number(text === 'true');
  if (type === 'number' && text.trim() && Number.isFinite(Number(text))) return Number(text);
  const time = type === 'date' ? parseDate(text) : undefined;
  if (time !== undefined) return time;
  throw new ApiError('InvalidQuery', `"${text}" cannot be compared with a value of type ${type}.`);
}

export function has(subject: Subject): Condition {
  return { subject, test: { is: 'present' } };
}

export function among(subject: Subject, values: readonly unknown[]): Condition {
  return {
    subject,
    test: { is: 'among', values: values.map((each) => comparable(subject, each)) },
  };
}

export function hasEach(subject: Subject, values: readonly unknown[]): Condition {
  return { all: values.map((value) => among(subject, [value])) };
}

export function onlyIf(isWanted: boolean, condition: Condition): Condition {
  return isWanted ? condition : { not: condition };
}

const comparisons = { lt: '<', lte: '<=', gt: '>', gte: '>=' } as const;

/** Nothing, if the operator is no comparison. */
export function compared(
  subject: Subject,
  operator: string,
  value: unknown,
): Condition | undefined {
  const is = Object.entries(comparisons).find(([name]) => name === operator)?.[1];
  return is && { subject, test: { is, value: comparable(subject, value) } };
}

export const withIds = (ids: readonly string[]): Condition => among(sysSubjects.id, ids);
export const withParent = (id: string): Condition => among(sysSubjects['contentType.sys.id'], [id]);
export const notArchived: Condition = { not: has(sysSubjects.archivedVersion) };
export const latestFirst: Order[] = [{ subject: sysSubjects.updatedAt, descending: true }];
export const oldestFirst: Order[] = [{ subject: sysSubjects.createdAt, descending: false }];
