// A deleted item waits as a `Trashed` record, and its history in a stage that is named after that.
import { sql as fragment } from 'kysely';
import { trashDays } from '../../../shared/trash';
import { isAmong } from '../../database/portable';
import type { Sql } from '../../database/tables';
import { subjectOf } from '../audit';
import { newId, type Content, type ContentKind, type Kind } from '../resources';
import type { Scope } from '../service';
import { sysSubjects, type Condition } from '../store/conditions';
import type { Records, Stage } from '../store/records';
import { createdSys } from '../versions';

const keptMs = trashDays * 86_400_000;

/** What goes to the trash with an item, and comes back with it. Each has the item as its parent. */
export const pastKinds = {
  Entry: ['Snapshot', 'Comment'],
  Asset: ['FormerFile'],
} as const satisfies Record<ContentKind, readonly Kind[]>;

export function stageOf(trashedId: string): Stage {
  return `trash:${trashedId}`;
}

export function unexpired(): Condition {
  return { subject: sysSubjects.createdAt, test: { is: '>', value: Date.now() - keptMs } };
}

/** Call it in place of removing the item's history. */
export async function putInTrash(scope: Scope, kind: ContentKind, item: Content): Promise<void> {
  const { sql, records, editor } = scope;
  const created = createdSys('Trashed', newId());
  const sys = {
    ...created,
    contentType: item.sys.contentType,
    expiresAt: new Date(Date.parse(created.createdAt) + keptMs).toISOString(),
    deletedBy: editor,
  };
  await records.put('Trashed', { sys, name: subjectOf(scope, item).name, item });

  await sql
    .updateTable('records')
    .set({ stage: stageOf(sys.id) })
    .where('environment', '=', records.environment)
    .where('kind', 'in', pastKinds[kind])
    .where('stage', '=', 'draft')
    .where('parent', '=', item.sys.id)
    .execute();
}

export async function removeFromTrash(records: Records, id: string): Promise<void> {
  await records.remove('Trashed', id);
  for (const kind of Object.values(pastKinds).flat()) {
    await records.removeAll(kind, { stage: stageOf(id) });
  }
}

/** In every environment. The next sweep then frees the files. */
export async function emptyExpiredTrash(sql: Sql, now = Date.now()): Promise<void> {
  const environments = sql.selectFrom('model_revisions').select('environment');
  const expired = await sql
    .deleteFrom('records')
    .where('environment', 'in', environments)
    .where('kind', '=', 'Trashed')
    .where('created_at', '<=', now - keptMs)
    .returning('id')
    .execute();
  if (expired.length === 0) return;
  const stages = expired.map(({ id }) => stageOf(id));
  await sql
    .deleteFrom('records')
    .where(isAmong(fragment.ref('stage'), stages))
    .execute();
}
