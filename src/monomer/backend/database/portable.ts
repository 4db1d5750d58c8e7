// Pieces of SQL that each engine's compiler spells in its own way.
import {
  expressionBuilder,
  sql,
  type ColumnDefinitionBuilder,
  type Expression,
  type RawBuilder,
  type SqlBool,
} from 'kysely';

export function generatedKey(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.primaryKey().autoIncrement();
}

const unstorable = /[\0\p{Cs}]/gu;

/**
 * PostgreSQL refuses a NUL, and SQLite's driver reads no further than one. JSON escapes these
 * characters, so documents keep them.
 */
export function storable(value: unknown): unknown {
  return typeof value === 'string' ? value.replace(unstorable, '\uFFFD') : value;
}

/** The right side of `isAmong`, with its operator. */
export class AnyOf {
  constructor(readonly values: readonly unknown[]) {}
}

/** `in` with one parameter, however long the list. */
export function isAmong(
  subject: Expression<unknown>,
  values: readonly (string | number)[],
): RawBuilder<SqlBool> {
  return values.length === 1
    ? sql`${subject} = ${values[0]}`
    : sql`${subject} ${sql.val(new AnyOf(values.map(storable)))}`;
}

export function contains(subject: Expression<unknown>, text: string): RawBuilder<SqlBool> {
  return sql`${expressionBuilder().fn('instr', [subject, sql.val(text)])} > 0`;
}

/** SQLite's full-text tables, by the field of `field_values` that each holds the words of. */
export const wordIndexes = { '.text': 'text_words', '.title': 'title_words' } as const;

/** Selects the keys of the records in which each of `starts` begins a word. They are letters and digits. */
export class WordStarts {
  constructor(
    readonly field: keyof typeof wordIndexes,
    readonly starts: readonly string[],
  ) {}
}
