// Reading and saving entries and assets inside a release.
import { releaseLimits, type ReleaseItem } from '../../../shared/releases';
import { basesOf } from '../../../shared/values/translation-bases';
import { ApiError, refuseIf } from '../errors';
import { withheldOf, withWithheldValues } from '../languages';
import type { Content, Resource, StoredRelease } from '../resources';
import type { Scope } from '../service';
import { withParent } from '../store/conditions';
import { actionOf, waitingActions } from '../store/scheduled-actions';
import { withMergedBases } from '../translation-bases';
import { isArchived, isPublished } from '../versions';
import { isPart, linksDiffer, looseParts, withLinkedParts } from './parts';
import {
  asCopy,
  dropCopies,
  hasCopies,
  itemOf,
  keep,
  linkTo,
  readStage,
  refOf,
  refOfItem,
  stageOf,
} from './stages';

/** Entries and assets are read and saved in it as the release has them. */
export type ReleaseScope = Scope & { release: StoredRelease };

/**
 * A published copy lacks the languages that are not out, which an editor must still see, and the
 * word that a translation is still right, which is given to the draft.
 */
async function withDraftsKnowledge(scope: Scope, seen: Content[]): Promise<Content[]> {
  const lacking = new Set(
    seen.filter((each) => !each.sys.release && withheldOf(each).length + basesOf(each).length > 0),
  );
  const draftOf = await readStage(scope, [...lacking].map(refOf), 'draft');
  return seen.map((content) => {
    const draft = lacking.has(content) && draftOf(refOf(content));
    if (!draft) return content;
    const whole = { ...content, fields: withWithheldValues(content, draft.fields) };
    return withMergedBases(scope.model, whole, content, draft);
  });
}

export function within(scope: Scope, release: StoredRelease): ReleaseScope {
  refuseIf(!hasCopies(release), release, 'only lists entities, and has no copies of them');
  const stage = stageOf(release, 'copy');
  const held = [...release.items.map(refOfItem), ...looseParts(release)];
  const records = scope.records.through({
    choices: held.map((ref) => ({ ...ref, stage })),
    showsDrafts: true,
    adjust: (seen) => withDraftsKnowledge(scope, seen),
  });
  return { ...scope, release, records };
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

/** Records that someone changed what a release would publish. Pass `listed` if links changed too. */
export async function revise(
  scope: Scope,
  release: StoredRelease,
  listed?: ReleaseItem[],
): Promise<StoredRelease> {
  const { records, editor } = scope;
  const items = listed
    ? await withLinkedParts(scope, { ...release, items: listed })
    : release.items;
  if (listed && items.length + looseParts({ ...release, items }).length > releaseLimits.items) {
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

interface Save {
  seen: Content | undefined;
  saved: Content;
  action?: ReleaseItem['action'];
  /** It is new, and made for a link. */
  isNewPart?: boolean | undefined;
}

/** An edit alone does not bring back what someone took from visitors. */
function actionFor(seen: Content | undefined): ReleaseItem['action'] {
  return seen?.sys.firstPublishedAt && !isPublished(seen) ? 'unpublish' : 'publish';
}

/** Stores a copy that was saved inside a release. The first save adds the item. */
export async function saveCopy(scope: Scope, held: StoredRelease, save: Save): Promise<Content> {
  await refuseIfClosed(scope, held);
  const { seen, saved } = save;
  const ref = refOf(saved);
  const release = save.isNewPart ? { ...held, parts: [...(held.parts ?? []), ref] } : held;
  const item = itemOf(release, ref);
  const action = save.action ?? item?.action ?? actionFor(seen);
  const copy = asCopy(release, saved);
  if (!item && !isPart(release, ref)) await keep(scope, { ...ref, release, role: 'base' }, seen);
  await keep(scope, { ...ref, release, role: 'copy' }, copy);
  if (item?.action === action) {
    await revise(scope, release, linksDiffer(scope, seen, saved) ? release.items : undefined);
  } else {
    const others = release.items.filter((each) => each !== item);
    await revise(scope, release, [...others, { entity: linkTo(ref), action }]);
  }
  return copy;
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
