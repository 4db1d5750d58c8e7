import type { Notice } from '../../mail/notice';
import { errorBody, type ApiError } from '../errors';
import type { StoredRelease } from '../resources';
import type { Scope } from '../service';
import { revise, waitingActions } from '../store/scheduled-actions';

/** A page's own schedule is dealt with on that page. */
export function aboutRelease(
  { model }: Scope,
  { sys, title, metadata, items }: StoredRelease,
): Pick<Notice, 'title' | 'path' | 'language'> {
  const root = items.find(({ entity }) => entity.sys.id === metadata?.schedules)?.entity.sys;
  const folder = root?.linkType === 'Asset' ? 'assets' : 'entries';
  const path = root ? `/${folder}/${root.id}` : `/releases/${sys.id}`;
  return { title, path, language: model.defaultLocale };
}

export function tellOfStop(scope: Scope, release: StoredRelease): Promise<void> {
  return scope.tell({
    ...aboutRelease(scope, release),
    about: 'stopped',
    to: [release.sys.owner?.id],
  });
}

/** Fails the release's schedule now, while its owner still has time to act. */
export async function stopSchedule(
  scope: Scope,
  release: StoredRelease,
  cause: ApiError,
): Promise<void> {
  const waiting = await waitingActions(scope, release.sys.id);
  for (const row of waiting)
    await revise(scope.sql, row, { status: 'failed' }, { error: errorBody(cause) });
  if (waiting.length > 0) await tellOfStop(scope, release);
}
