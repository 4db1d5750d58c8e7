import { sql as fragment, type Selectable, type Updateable } from 'kysely';
import { z } from 'zod';
import { parseDate } from '../../../shared/values/dates';
import { isAmong } from '../../database/portable';
import type { ScheduledActionTable, Sql } from '../../database/tables';
import { idSchema, type Resource } from '../resources';
import { nextSys } from '../versions';
import { namesOf } from './environments';
import type { Records } from './records';

function linkTo<const Types extends readonly string[]>(types: Types) {
  const sys = z.object({
    type: z.literal('Link').default('Link'),
    linkType: z.enum(types),
    id: idSchema,
    /** Of a release, which is then frozen while the action waits. */
    version: z.number().int().optional(),
    revision: z.number().int().optional(),
  });
  return z.object({ sys });
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const scheduleSchema = z.object({
  entity: linkTo(['Entry', 'Asset', 'Release']),
  environment: linkTo(['Environment']),
  action: z.enum(['publish', 'unpublish']),
  scheduledFor: z.object({
    datetime: z
      .string()
      .refine((text) => parseDate(text) !== undefined, 'It must be a time in ISO 8601.'),
    /** Only for showing the time. */
    timezone: z.string().max(64).refine(isTimeZone, 'It must be an IANA time zone.').optional(),
  }),
});

export type Schedule = z.infer<typeof scheduleSchema>;
export type ScheduledAction = Resource & Schedule;
export type ActionRow = Selectable<ScheduledActionTable>;

export function actionOf({ document, status }: ActionRow): ScheduledAction {
  const action: ScheduledAction = JSON.parse(document);
  return { ...action, sys: { ...action.sys, status } };
}

/** Those of one environment, under any of its names, that have yet to run. The first comes first. */
export async function waitingActions(
  { sql, space, records }: { sql: Sql; space: Records; records: Records },
  entityId?: string,
): Promise<ActionRow[]> {
  const names = await namesOf(space, records.environment);
  const waiting = sql
    .selectFrom('scheduled_actions')
    .selectAll()
    .where('status', 'in', ['scheduled', 'inProgress'])
    .where(isAmong(fragment.ref('environment'), names))
    .orderBy('scheduled_for')
    .orderBy('key');
  return (entityId ? waiting.where('entity_id', '=', entityId) : waiting).execute();
}

/** Stores the next version, with these columns and these keys of its document changed. */
export function revise(
  sql: Sql,
  row: ActionRow,
  columns: Updateable<ScheduledActionTable>,
  changes: Record<string, unknown> = {},
): Promise<ActionRow> {
  const action = actionOf(row);
  const document = JSON.stringify({ ...action, ...changes, sys: nextSys(action.sys) });
  return sql
    .updateTable('scheduled_actions')
    .set({ ...columns, document })
    .where('key', '=', row.key)
    .returningAll()
    .executeTakeFirstOrThrow();
}
