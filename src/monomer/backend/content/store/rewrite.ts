import type { Content, ContentKind } from '../resources';
import { withParent, type Condition } from './conditions';
import { Model } from './model';
import type { Records } from './records';

/**
 * Carries a change of the model into stored content: drafts, published copies and snapshots.
 * Versions stay as they are, since nobody edited anything. Store the new model first.
 */
export async function rewriteContent(
  records: Records,
  { kinds, where }: { kinds: readonly ContentKind[]; where?: Condition },
  rewrite: (content: Content) => Content,
): Promise<void> {
  const model = await Model.read(records);
  for (const kind of kinds) {
    const drafts = await records.ids(kind, { where });
    const published = await records.ids(kind, { where, stage: 'published' });
    for (const id of new Set([...drafts, ...published])) {
      for (const stage of ['draft', 'published'] as const) {
        const copy = await records.find(kind, id, stage);
        if (copy) await records.put(kind, rewrite(copy), { stage, type: model.typeOf(copy) });
      }
      if (kind !== 'Entry') continue;
      for (const each of await records.list('Snapshot', { where: withParent(id) })) {
        await records.put(
          'Snapshot',
          { ...each, snapshot: rewrite(each.snapshot) },
          { parent: id },
        );
      }
    }
  }
}
