// Publishes or unpublishes a whole release.
import equal from 'fast-deep-equal';
import { mergeValue, placesIn, valueAt, valuesOf } from '../../../shared/values/merge';
import { namedSubject, note } from '../audit';
import { refuseIf } from '../errors';
import { withWithheldValues } from '../languages';
import { hasCopies, keep, readStage, refOfItem, stageOf } from '../releases/stages';
import { beforeOf, conflictOf, mergedItems, type Merged } from '../releases/merging';
import type { Content, Fields, StoredRelease } from '../resources';
import type { Scope } from '../service';
import { revise, waitingActions } from '../store/scheduled-actions';
import { withMergedBases } from '../translation-bases';
import { archivedSys, createdSys, isArchived, nextSys, unarchivedSys } from '../versions';
import { forEach, fulfil, goLive, type Move } from './go-live';

/** The draft outside takes in what the release changed, and keeps what was typed into it. */
function draftValues(draft: Content, { copy, base }: Merged, taken: Content | undefined): Fields {
  const from = base?.fields ?? {};
  const released = withWithheldValues(copy, from);
  return valuesOf(placesIn(draft.fields, released, from), (place) => {
    const [own, theirs] = [valueAt(draft.fields, place), valueAt(released, place)];
    const isTaken = (value: unknown): boolean =>
      taken !== undefined && equal(value, valueAt(taken.fields, place));
    // The draft had this value once, so whatever it has now is later.
    if (isTaken(theirs)) return own;
    const merged = mergeValue(valueAt(from, place), own, theirs);
    if (merged) return merged.value;
    return isTaken(own) ? theirs : own;
  });
}

function moveOfItem(item: Merged, taken: Content | undefined): Move {
  const { kind, id, copy, base, draft, action } = item;
  const live = action === 'publish' ? copy : undefined;
  if (!draft) {
    const { contentType, createdAt } = copy.sys;
    const sys = { ...createdSys(kind, id), createdAt, contentType, publishedCounter: 0 };
    return { draft: { ...copy, sys }, live, isRewritten: true };
  }
  const fields = draftValues(draft, item, taken);
  const metadata = equal(draft.metadata, (taken ?? base)?.metadata)
    ? copy.metadata
    : draft.metadata;
  const isRewritten = !equal(fields, draft.fields) || !equal(metadata, draft.metadata);
  const sys = live && isArchived(draft) ? unarchivedSys(draft.sys) : draft.sys;
  return {
    draft: { ...draft, fields, metadata, sys: isRewritten ? nextSys(sys) : sys },
    live,
    isRewritten,
  };
}

async function publishCopies(scope: Scope, release: StoredRelease): Promise<void> {
  const items = await mergedItems(scope, release);
  const takenOf = await readStage(scope, items, stageOf(release, 'taken'));
  const moves = await forEach(items, (item) => {
    const conflict = conflictOf(item);
    if (conflict) throw conflict;
    const move = moveOfItem(item, takenOf(item));
    return { ...move, draft: withMergedBases(scope.model, move.draft, item.copy, item.draft) };
  });

  // Closed first, so that it is not merged into itself. It keeps both sides for a revert.
  const closed = archivedSys(release.sys);
  const sys = {
    ...release.sys,
    ...closed,
    status: 'archived' as const,
    publishedAt: closed.updatedAt,
  };
  await scope.records.put('Release', { ...release, sys });
  const copyOf = await readStage(scope, items, stageOf(release, 'copy'));
  const baseOf = await readStage(scope, items, stageOf(release, 'base'));
  for (const item of items) {
    const { kind, id, copy } = item;
    const before = beforeOf(item);
    const place = { kind, id, release };
    if (!equal(copy, copyOf(place))) await keep(scope, { ...place, role: 'copy' }, copy);
    if (!equal(before, baseOf(place))) await keep(scope, { ...place, role: 'base' }, before);
  }
  await goLive(scope, moves, release.title);
  if (release.metadata?.schedules) return;
  await note(scope, { action: 'published', subject: namedSubject(release) });
}

export async function runRelease(
  scope: Scope,
  release: StoredRelease,
  action: 'publish' | 'unpublish',
): Promise<void> {
  const refs = release.items.map(refOfItem);
  if (action === 'unpublish') {
    const liveOf = await readStage(scope, refs, 'published');
    await fulfil(
      scope,
      refs.filter(liveOf).map((ref) => ({ ...ref, action })),
    );
    return;
  }
  const state = release.sys.publishedAt ? 'was published already' : 'is archived';
  refuseIf(isArchived(release), release, state);
  if (!hasCopies(release)) {
    await fulfil(
      scope,
      refs.map((ref) => ({ ...ref, action })),
    );
    return;
  }
  await publishCopies(scope, release);
  await cancelWaiting(scope, release);
}

/** Whether there was any. */
export async function cancelWaiting(scope: Scope, release: StoredRelease): Promise<boolean> {
  const rows = await waitingActions(scope, release.sys.id);
  for (const row of rows) await revise(scope.sql, row, { status: 'canceled' });
  return rows.length > 0;
}
