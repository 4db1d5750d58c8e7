import type { Sql } from '../../database/tables';
import type { Content, ContentKind } from '../resources';
import { withIds, withParent, type Condition } from './conditions';
import { Model } from './model';
import type { Records, Stage } from './records';
import { rewriteTrash } from './rewrite-trash';
import { NeedsStaging, type Staging } from './staging';

interface Selection {
  kinds: readonly ContentKind[];
  where?: Condition;
}

type Rewrite = (content: Content) => Content;

/** More items than this are rewritten ahead of the transaction. */
const mostAtOnce = 200;
const stagedStages: readonly Stage[] = ['draft', 'published'];

async function rewriteCopy(
  copy: Content,
  { kind, stage }: { kind: ContentKind; stage: Stage },
  { from, into }: { from: Records; into: Records },
  { model, rewrite }: { model: Model; rewrite: Rewrite },
): Promise<void> {
  await into.put(kind, rewrite(copy), { stage, type: model.typeOf(copy) });
  if (kind !== 'Entry' || stage !== 'draft') return;
  const parent = copy.sys.id;
  for (const each of await from.list('Snapshot', { where: withParent(parent) })) {
    await into.put('Snapshot', { ...each, snapshot: rewrite(each.snapshot) }, { parent });
  }
}

/** `only` limits the drafts and published copies, and leaves the trash and the releases' copies in. */
export async function rewriteAtOnce(
  records: Records,
  { kinds, where = { all: [] } }: Selection,
  rewrite: Rewrite,
  only: (kind: ContentKind) => Condition = () => ({ all: [] }),
): Promise<void> {
  await rewriteTrash(records, { kinds, where }, rewrite);
  const model = await Model.read(records);
  for (const kind of kinds) {
    for (const stage of await records.stages(kind, where)) {
      const chosen = stagedStages.includes(stage) ? { all: [only(kind), where] } : where;
      for await (const copy of records.walk(kind, { where: chosen, stage })) {
        await rewriteCopy(
          copy,
          { kind, stage },
          { from: records, into: records },
          { model, rewrite },
        );
      }
    }
  }
}

async function stageRewrite(
  staging: Staging,
  { kinds, where }: Selection,
  change: { model: Model; rewrite: Rewrite },
): Promise<void> {
  for (const kind of kinds) {
    for (const stage of stagedStages) {
      await staging.fill(await staging.source.ids(kind, { stage, where }), async (id, places) => {
        const copy = await places.from.find(kind, id, stage);
        if (copy) await rewriteCopy(copy, { kind, stage }, places, change);
      });
    }
  }
}

/**
 * Carries a change of the model into stored content: drafts, published copies, snapshots and the
 * copies of releases.
 * Versions stay as they are, since nobody edited anything. Store the new model first.
 */
export async function rewriteContent(
  scope: { sql: Sql; records: Records; revision: string; staging?: Staging },
  selection: Selection,
  rewrite: Rewrite,
): Promise<void> {
  const { sql, records, revision, staging } = scope;
  const target = { environment: records.environment, revision };
  if (staging?.holdsFor(target)) {
    const outdated = await staging.dropOutdated(sql);
    await staging.swapIn(sql);
    return rewriteAtOnce(records, selection, rewrite, (kind) => withIds([...outdated[kind]]));
  }
  let count = 0;
  for (const kind of selection.kinds) count += await records.count(kind, selection);
  if (staging || count <= mostAtOnce) return rewriteAtOnce(records, selection, rewrite);
  const model = await Model.read(records);
  throw new NeedsStaging(target, (begun) => stageRewrite(begun, selection, { model, rewrite }));
}
