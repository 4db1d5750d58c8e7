import type { Content, ContentKind } from '../resources';
import { withParent, type Condition } from './conditions';
import { Model } from './model';
import type { Records } from './records';
import { rewriteTrash } from './rewrite-trash';

/**
 * Carries a change of the model into stored content: drafts, published copies, snapshots and the
 * copies of releases.
 * Versions stay as they are, since nobody edited anything. Store the new model first.
 */
export async function rewriteContent(
  records: Records,
  { kinds, where }: { kinds: readonly ContentKind[]; where?: Condition },
  rewrite: (content: Content) => Content,
): Promise<void> {
  await rewriteTrash(records, { kinds, where }, rewrite);
  const model = await Model.read(records);
  for (const kind of kinds) {
    for (const stage of await records.stages(kind, where)) {
      for await (const copy of records.walk(kind, { where, stage })) {
        await records.put(kind, rewrite(copy), { stage, type: model.typeOf(copy) });
        if (kind !== 'Entry' || stage !== 'draft') continue;
        const parent = copy.sys.id;
        for (const each of await records.list('Snapshot', { where: withParent(parent) })) {
          await records.put('Snapshot', { ...each, snapshot: rewrite(each.snapshot) }, { parent });
        }
      }
    }
  }
}
