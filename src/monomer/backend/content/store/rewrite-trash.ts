import type { Content, ContentKind } from '../resources';
import type { Condition } from './conditions';
import type { Records } from './records';

/** Carries a renamed field or locale into the trash, so that its values come back. */
export async function rewriteTrash(
  records: Records,
  { kinds, where }: { kinds: readonly ContentKind[]; where?: Condition },
  rewrite: (content: Content) => Content,
): Promise<void> {
  for await (const trashed of records.walk('Trashed', { where })) {
    if (!kinds.some((kind) => kind === trashed.item.sys.type)) continue;
    await records.put('Trashed', { ...trashed, item: rewrite(trashed.item) });
    const place = { stage: `trash:${trashed.sys.id}`, parent: trashed.item.sys.id } as const;
    for await (const each of records.walk('Snapshot', { stage: place.stage })) {
      await records.put('Snapshot', { ...each, snapshot: rewrite(each.snapshot) }, place);
    }
  }
}
