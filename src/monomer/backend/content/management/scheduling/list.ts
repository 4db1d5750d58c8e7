import { sql as fragment } from 'kysely';
import { z } from 'zod';
import { contentLimits } from '../../../../shared/content-limits';
import { isAmong } from '../../../database/portable';
import { ApiError } from '../../errors';
import type { SpaceScope } from '../../service';
import { Page, type Call } from '../route';
import { actionOf } from '../../store/scheduled-actions';

const statuses = z.array(z.enum(['scheduled', 'inProgress', 'succeeded', 'failed', 'canceled']));
const commaList = z.string().transform((text) => text.split(','));

const listQuery = z.strictObject({
  'environment.sys.id': z.string(),
  'entity.sys.id': z.string().optional(),
  'entity.sys.id[in]': commaList.optional(),
  'sys.status': commaList.pipe(statuses).optional(),
  'sys.status[in]': commaList.pipe(statuses).optional(),
  order: z.enum(['scheduledFor.datetime', '-scheduledFor.datetime']).optional(),
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .max(contentLimits.maxPageSize)
    .default(contentLimits.defaultPageSize),
  /** The time and key of the last action of the page before. */
  pageNext: z
    .string()
    .regex(/^\d{1,15}-\d{1,15}$/)
    .optional(),
  select: z.string().optional(),
  access_token: z.string().optional(),
});

export function askedEnvironment(query: URLSearchParams): string {
  const name = query.get('environment.sys.id');
  if (!name) throw new ApiError('BadRequest', 'Name the environment, as "environment.sys.id".');
  return name;
}

/** In the order in which they run, or its reverse. */
export async function listActions({ sql, spaceId }: SpaceScope, { query }: Call): Promise<Page> {
  const environment = askedEnvironment(query);
  const { data: asked, error } = listQuery.safeParse(Object.fromEntries(query));
  if (!asked) throw new ApiError('InvalidQuery', z.prettifyError(error));
  const { limit } = asked;
  const direction = asked.order?.startsWith('-') ? 'desc' : 'asc';

  let selection = sql
    .selectFrom('scheduled_actions')
    .selectAll()
    .where('environment', '=', environment);
  const filters = [
    ['entity_id', asked['entity.sys.id']?.split(',')],
    ['entity_id', asked['entity.sys.id[in]']],
    ['status', asked['sys.status']],
    ['status', asked['sys.status[in]']],
  ] as const;
  for (const [column, values] of filters) {
    if (values) selection = selection.where(isAmong(fragment.ref(column), values));
  }
  if (asked.pageNext) {
    const cursor = fragment`(${fragment.join(asked.pageNext.split('-').map(Number))})`;
    selection = selection.where(
      fragment`(scheduled_for, key)`,
      direction === 'asc' ? '>' : '<',
      cursor,
    );
  }
  const rows = await selection
    .orderBy('scheduled_for', direction)
    .orderBy('key', direction)
    .limit(limit + 1)
    .execute();

  const items = rows.slice(0, limit).map(actionOf);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  if (!last) return new Page(items, { limit, pages: {} });
  const next = new URLSearchParams(query);
  next.delete('access_token');
  next.set('pageNext', `${last.scheduled_for}-${last.key}`);
  return new Page(items, {
    limit,
    pages: { next: `/spaces/${spaceId}/scheduled_actions?${next}` },
  });
}
