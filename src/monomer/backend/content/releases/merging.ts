// How what is published outside a release enters its copies.
import equal from 'fast-deep-equal';
import type { ReleaseChange, ReleaseItem } from '../../../shared/releases';
import { listOf } from '../../../shared/values/json';
import {
  mergeFields,
  mergeValue,
  placesIn,
  valueAt,
  valuesOf,
  type Place,
} from '../../../shared/values/merge';
import { ApiError } from '../errors';
import { withheldOf, withWithheld, withWithheldValues } from '../languages';
import type { Content, Fields, StoredRelease } from '../resources';
import type { Scope } from '../service';
import { notArchived } from '../store/conditions';
import { withMergedBases } from '../translation-bases';
import { isArchived, isPublished } from '../versions';
import { hasCopies, itemOf, keep, readStage, refOfItem, stageOf, type Ref } from './stages';
import { stopSchedule } from './notices';

/** One item of an open release, merged with what is live now. */
export interface Merged
  extends Pick<ReleaseChange<Content>, 'action' | 'conflicts' | 'isWithdrawn'>, Ref {
  copy: Content;
  /** The live copy, apart from the conflicts, where it keeps the values that both sides left. */
  base: Content | undefined;
  live: Content | undefined;
  draft: Content | undefined;
}

export function withValues(fields: Fields, places: readonly Place[], from: Fields): Fields {
  return valuesOf(placesIn(fields, from), (place) =>
    valueAt(places.some((each) => equal(each, place)) ? from : fields, place),
  );
}

/** The changes from `base` to `copy`, made to `live`. */
export function rebased(
  base: Content | undefined,
  copy: Content,
  live: Content,
): Pick<Merged, 'copy' | 'conflicts'> & { base: Content } {
  const from = base?.fields ?? {};
  const theirs = withWithheldValues(live, from);
  const { fields, conflicts } = mergeFields(from, withWithheldValues(copy, from), theirs);
  const metadata = equal(copy.metadata, base?.metadata) ? live.metadata : copy.metadata;
  const withheld = mergeValue(withheldOf(base), withheldOf(copy), withheldOf(live))?.value;
  const sys = withWithheld(copy.sys, listOf(withheld ?? withheldOf(copy)).map(String));
  return {
    copy: { ...copy, sys, fields, metadata },
    base: { ...live, fields: withValues(theirs, conflicts, from) },
    conflicts,
  };
}

export async function mergedItems(
  scope: Scope,
  release: StoredRelease,
  items: readonly ReleaseItem[] = release.items,
): Promise<Merged[]> {
  const refs = items.map(refOfItem);
  const copyOf = await readStage(scope, refs, stageOf(release, 'copy'));
  const baseOf = await readStage(scope, refs, stageOf(release, 'base'));
  const liveOf = await readStage(scope, refs, 'published');
  const draftOf = await readStage(scope, refs, 'draft');
  return items.flatMap(({ action, ...item }): Merged | [] => {
    const ref = refOfItem(item);
    const [copy, base, live, draft] = [copyOf(ref), baseOf(ref), liveOf(ref), draftOf(ref)];
    if (!copy) return [];
    const known = { ...ref, action, copy, base, live, draft, conflicts: [], isWithdrawn: false };
    if (live) {
      const merged = rebased(base, copy, live);
      merged.copy = withMergedBases(scope.model, merged.copy, copy, live);
      // What is taken down shows nobody either side's text, and the draft keeps the other's.
      return { ...known, ...merged, conflicts: action === 'publish' ? merged.conflicts : [] };
    }
    const isGone = base !== undefined && (isPublished(base) || !draft || isArchived(draft));
    return { ...known, isWithdrawn: action === 'publish' && isGone };
  });
}

/** What is live, with the values that a release began from in the languages that stay out. */
export function beforeOf({ live, base, copy }: Merged): Content | undefined {
  if (!live || !base) return live;
  const staysOut = withheldOf(live).filter((code) => withheldOf(copy).includes(code));
  const fields = withWithheldValues(
    { ...live, sys: withWithheld(live.sys, staysOut) },
    base.fields,
  );
  return { ...live, fields };
}

export function conflictOf({ kind, id, conflicts, isWithdrawn }: Merged): ApiError | undefined {
  if (isWithdrawn) {
    return new ApiError(
      'ReleaseConflict',
      `The ${kind} "${id}" was withdrawn outside the release.`,
    );
  }
  if (conflicts.length === 0) return undefined;
  const details = 'It was changed to something else outside the release.';
  return new ApiError(
    'ReleaseConflict',
    `The ${kind} "${id}" was also changed outside the release.`,
    conflicts.map(({ field, locale }) => ({
      name: 'conflict',
      path: ['fields', field, locale],
      details,
    })),
  );
}

/** Stores a merge, as a new version of the copy, so that an editor who has it open takes it in. */
export async function keepMerged(
  scope: Scope,
  release: StoredRelease,
  merged: Merged,
): Promise<void> {
  const { kind, id, copy, base, live, action } = merged;
  const version = Math.max(copy.sys.version, live?.sys.version ?? 0) + 1;
  const publishedVersion = action === 'publish' ? live?.sys.publishedVersion : undefined;
  const sys = { ...copy.sys, version, publishedVersion };
  await keep(scope, { kind, id, release, role: 'copy' }, { ...copy, sys });
  await keep(scope, { kind, id, release, role: 'base' }, base);
}

/** Call it when these items have changed for visitors. A conflict stops a schedule at once. */
export async function mergeIntoReleases(scope: Scope, refs: readonly Ref[]): Promise<void> {
  const open = await scope.records.list('Release', { where: notArchived });
  for (const release of open.filter(hasCopies)) {
    const items = refs.flatMap((ref) => itemOf(release, ref) ?? []);
    const merged = await mergedItems(scope, release, items);
    for (const item of merged) await keepMerged(scope, release, item);
    const [conflict] = merged.flatMap((item) => conflictOf(item) ?? []);
    if (conflict) await stopSchedule(scope, release, conflict);
  }
}
