// A release keeps up to three documents of an item, each in a stage of its own: its `copy`, the
// `base` that the copy's changes are measured from, and the draft that it was `taken` from, if any.
import { ownCopiesForm, releaseLimits, type ReleaseItem } from '../../../shared/releases';
import { ApiError, refuseIf } from '../errors';
import type { Content, ContentKind, Resource, StoredRelease } from '../resources';
import type { Scope } from '../service';
import { withIds, withParent } from '../store/conditions';
import type { Stage } from '../store/records';
import { actionOf, waitingActions } from '../store/scheduled-actions';
import { isArchived } from '../versions';

export interface Ref {
  kind: ContentKind;
  id: string;
}

const roles = ['copy', 'base', 'taken'] as const;
type Role = (typeof roles)[number];

export function stageOf({ sys }: Resource, role: Role): Stage {
  return `${role}:${sys.id}`;
}

export function refOf({ sys }: Content): Ref {
  return { kind: sys.type === 'Asset' ? 'Asset' : 'Entry', id: sys.id };
}

export function refOfItem({ entity: { sys } }: Pick<ReleaseItem, 'entity'>): Ref {
  return { kind: sys.linkType, id: sys.id };
}

export function linkTo({ kind, id }: Ref): ReleaseItem['entity'] {
  return { sys: { type: 'Link', linkType: kind, id } };
}

export function itemOf(
  { items }: Pick<StoredRelease, 'items'>,
  { kind, id }: Ref,
): ReleaseItem | undefined {
  return items.find(({ entity: { sys } }) => sys.id === id && sys.linkType === kind);
}

export function hasCopies({ sys }: StoredRelease): boolean {
  return sys.schemaVersion === ownCopiesForm;
}

/** One stage's documents of many items, read at once. */
export async function readStage(
  { records }: Scope,
  refs: readonly Ref[],
  stage: Stage,
): Promise<(ref: Ref) => Content | undefined> {
  const found = new Map<string, Content>();
  for (const kind of ['Entry', 'Asset'] as const) {
    const ids = refs.filter((ref) => ref.kind === kind).map(({ id }) => id);
    if (ids.length === 0) continue;
    for (const content of await records
      .through(undefined)
      .list(kind, { stage, where: withIds(ids) })) {
      found.set(kind + content.sys.id, content);
    }
  }
  return ({ kind, id }) => found.get(kind + id);
}

/** With no content, the item has no document in that role. */
export function keep(
  { records, model }: Scope,
  place: Ref & { release: Resource; role: Role },
  content: Content | undefined,
): Promise<void> {
  const { kind, id, release, role } = place;
  const stage = stageOf(release, role);
  if (!content) return records.remove(kind, id, stage);
  // Only a copy is searched, but a file is kept only while an indexed asset has it.
  const type = role === 'copy' || kind === 'Asset' ? model.typeOf(content) : undefined;
  return records.put(kind, content, { stage, type });
}

/** The documents of one item, or of all. */
export async function dropCopies({ records }: Scope, release: Resource, only?: Ref): Promise<void> {
  for (const kind of only ? [only.kind] : (['Entry', 'Asset'] as const)) {
    for (const role of roles) {
      await records.removeAll(kind, {
        stage: stageOf(release, role),
        where: only && withIds([only.id]),
      });
    }
  }
}

/** Entries and assets are read and saved in it as the release has them. */
export type ReleaseScope = Scope & { release: StoredRelease };

export function within(scope: Scope, release: StoredRelease): ReleaseScope {
  refuseIf(!hasCopies(release), release, 'only lists entities, and has no copies of them');
  const stage = stageOf(release, 'copy');
  const choices = release.items.map((item) => ({ ...refOfItem(item), stage }));
  return { ...scope, release, records: scope.records.through({ choices, showsDrafts: true }) };
}

export async function refuseIfClosed(scope: Scope, release: StoredRelease): Promise<void> {
  const state = release.sys.publishedAt ? 'was published' : 'is archived';
  refuseIf(isArchived(release), release, `${state}, so it cannot be changed`);
  const waiting = (await waitingActions(scope, release.sys.id)).map(actionOf);
  const isFrozen = waiting.some(({ entity }) => entity.sys.version !== undefined);
  refuseIf(isFrozen, release, 'is scheduled. Cancel the schedule to change it');
}

export function checkRevision({ sys }: StoredRelease, sent: number | undefined): void {
  if (sent === undefined || sent === sys.revision) return;
  throw new ApiError('VersionMismatch', 'The release was changed after it was reviewed.');
}

/** Records that someone changed what a release would publish. */
export async function revise(
  { records, editor }: Scope,
  release: StoredRelease,
  items = release.items,
): Promise<StoredRelease> {
  if (items.length > releaseLimits.items) {
    throw new ApiError('BadRequest', `A release may have ${releaseLimits.items} items.`);
  }
  const others = (release.sys.changedBy ?? []).filter(({ id }) => id !== editor?.id);
  const sys = {
    ...release.sys,
    version: release.sys.version + Number(items !== release.items),
    revision: release.sys.revision + 1,
    updatedAt: new Date().toISOString(),
    changedBy: editor ? [...others, editor] : others,
  };
  const revised = { ...release, sys, items };
  await records.put('Release', revised);
  return revised;
}

/** Stores a copy that was saved inside a release. The first save adds the item. */
export async function saveCopy(
  scope: Scope,
  release: StoredRelease,
  change: { seen: Content | undefined; saved: Content; action?: ReleaseItem['action'] },
): Promise<Content> {
  await refuseIfClosed(scope, release);
  const ref = refOf(change.saved);
  const item = itemOf(release, ref);
  const action = change.action ?? item?.action ?? 'publish';
  const copy = asCopy(release, change.saved);
  if (!item) await keep(scope, { ...ref, release, role: 'base' }, change.seen);
  await keep(scope, { ...ref, release, role: 'copy' }, copy);
  const others = release.items.filter((each) => each !== item);
  const isListed = item?.action === action;
  await revise(scope, release, isListed ? undefined : [...others, { entity: linkTo(ref), action }]);
  return copy;
}

export function asCopy(release: Resource, content: Content): Content {
  const link = { sys: { type: 'Link', linkType: 'Release', id: release.sys.id } };
  return { ...content, sys: { ...content.sys, release: link } };
}

/** A content type may go only when no open release has an entry of it. Closed ones lose theirs. */
export async function forgetType(scope: Scope, type: Resource): Promise<void> {
  for (const release of await scope.records.list('Release')) {
    const where = withParent(type.sys.id);
    const ids = await scope.records.ids('Entry', { stage: stageOf(release, 'copy'), where });
    if (ids.length === 0) continue;
    refuseIf(!isArchived(release), type, `has entries in the release "${release.title}"`);
    for (const id of ids) await dropCopies(scope, release, { kind: 'Entry', id });
    const items = release.items.filter(({ entity }) => !ids.includes(entity.sys.id));
    await scope.records.put('Release', { ...release, items });
  }
}
