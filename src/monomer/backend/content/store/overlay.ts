// The published content, with other copies of some of it laid over.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { isAmong } from '../../database/portable';
import type { RecordTable } from '../../database/tables';
import type { Content, ContentKind } from '../resources';

/** The stage that an item is read from. With none, it is hidden. */
export interface Choice {
  kind: ContentKind;
  id: string;
  stage?: RecordTable['stage'];
}

export interface Overlay {
  /** Each item at most once. */
  choices: readonly Choice[];
  /** What has no published copy is seen as its draft. */
  showsDrafts?: boolean;
  /** Changes documents as they are read, one for one. Filters and orders go by the stored ones. */
  adjust?: (stored: Content[]) => Content[] | Promise<Content[]>;
}

/** Whether the row of `records` with this alias is the copy that is seen. */
export function overlaySql({ choices, showsDrafts }: Overlay, row: string): RawBuilder<SqlBool> {
  const [stage, kind, id] = [sql.ref(`${row}.stage`), sql.ref(`${row}.kind`), sql.ref(`${row}.id`)];
  const isOneOf = (some: readonly Choice[]): RawBuilder<SqlBool> => {
    const names = some.map((choice) => choice.kind + choice.id);
    return names.length > 0 ? isAmong(sql`(${kind} || ${id})`, names) : sql`1 = 0`;
  };
  const beneath = showsDrafts
    ? sql`(${stage} = 'published' or ${stage} = 'draft' and ${sql.ref(`${row}.published_version`)} is null)`
    : sql`${stage} = 'published'`;
  const laid = [...new Set(choices.flatMap((choice) => choice.stage ?? []))];
  const above = laid.map(
    (name) =>
      sql`${stage} = ${name} and ${isOneOf(choices.filter((choice) => choice.stage === name))}`,
  );
  // The plain list of stages lets the index be used.
  const stages = [...new Set(['published', ...(showsDrafts ? ['draft'] : []), ...laid])];
  return sql`${stage} in (${sql.join(stages)})
    and (${sql.join([sql`${beneath} and not (${isOneOf(choices)})`, ...above], sql` or `)})`;
}
