import { z } from 'zod';
import type { Capabilities } from '../../../../shared/releases';
import { namedSubject, note } from '../../audit';
import { notFound, parseBody, refuseIf } from '../../errors';
import { attempt } from '../../publishing/attempt';
import { cancelWaiting, runRelease } from '../../publishing/release-run';
import { checkRevision } from '../../releases/copies';
import { dropCopies, refOfItem } from '../../releases/stages';
import { mergeIntoReleases } from '../../releases/merging';
import { link, newId, type Resource, type StoredRelease } from '../../resources';
import type { Scope } from '../../service';
import { latestFirst, withIds, withParent } from '../../store/conditions';
import {
  archivedSys,
  checkVersion,
  checkVersionIfSent,
  createdSys,
  isArchived,
  refuseIfArchived,
  unarchivedSys,
} from '../../versions';
import { commentsOfRelease, listReleaseComments } from '../comments';
import type { Call, Handler, Route } from '../route';
import { listAffected } from './affected';
import { listChanges, resolveConflict, revertRelease } from './changes';
import { createRelease, presented, updateRelease } from './definition';
import { listReleaseActions, listReleases } from './lists';
import { addReview } from './reviews';
import { takeOverDrafts } from './take-over';

const keptChecks = 20;

const runSchema = z.object({
  action: z.enum(['publish', 'unpublish']).default('publish'),
  /** The revision that was reviewed. */
  revision: z.number().int().optional(),
});

async function act(
  scope: Scope,
  call: Call,
  action: 'publish' | 'unpublish' | 'validate',
): Promise<Resource> {
  const { records } = scope;
  const release = await records.get('Release', call.id);
  const isRehearsal = action === 'validate';
  if (!isRehearsal) checkVersion(release, call.version);
  const asked = parseBody(runSchema, call.body ?? {});
  checkRevision(release, asked.revision);
  const { status, error } = await attempt(
    scope,
    { errorId: 'ReleaseActionFailed', isRehearsal },
    () => runRelease(scope, release, isRehearsal ? asked.action : action),
  );

  // Checks run whenever a release is looked at, so only the latest are kept.
  const earlier = await records.list('ReleaseAction', {
    where: withParent(call.id),
    order: latestFirst,
  });
  const stale = earlier.filter((each) => each.action === 'validate').slice(keptChecks);
  await records.removeAll('ReleaseAction', { where: withIds(stale.map(({ sys }) => sys.id)) });
  const sys = {
    ...createdSys('ReleaseAction', newId()),
    status,
    release: link('Release', call.id),
  };
  await records.put('ReleaseAction', { sys, action, error }, { parent: call.id });
  const after = await records.get('Release', call.id);
  await records.put('Release', {
    ...after,
    sys: { ...after.sys, lastAction: link('ReleaseAction', sys.id) },
  });
  return { sys, action, error };
}

async function getAction({ records }: Scope, { id, request }: Call): Promise<Resource> {
  const actionId = request.param('action') ?? '';
  const [found] = await records.list('ReleaseAction', {
    where: { all: [withParent(id), withIds([actionId])] },
  });
  if (!found) throw notFound(`The release action "${actionId}"`);
  return found;
}

async function current({ records }: Scope, { id, version }: Call): Promise<StoredRelease> {
  const release = await records.get('Release', id);
  checkVersionIfSent(release, version);
  return release;
}

async function endSchedules(scope: Scope, release: StoredRelease): Promise<void> {
  if (!(await cancelWaiting(scope, release))) return;
  await note(scope, { action: 'scheduleCanceled', subject: namedSubject(release) });
}

async function archive(scope: Scope, call: Call): Promise<Resource> {
  const release = await current(scope, call);
  refuseIfArchived(release, 'archived again');
  const sys = { ...release.sys, ...archivedSys(release.sys), status: 'archived' as const };
  await scope.records.put('Release', { ...release, sys });
  await endSchedules(scope, release);
  await note(scope, { action: 'archived', subject: namedSubject(release) });
  return presented({ ...release, sys });
}

async function unarchive(scope: Scope, call: Call): Promise<Resource> {
  const release = await current(scope, call);
  refuseIf(!isArchived(release), release, 'is not archived');
  refuseIf(Boolean(release.sys.publishedAt), release, 'was published, so it stays archived');
  const sys = {
    ...unarchivedSys(release.sys),
    revision: release.sys.revision,
    status: 'active' as const,
  };
  await scope.records.put('Release', { ...release, sys });
  await mergeIntoReleases(scope, release.items.map(refOfItem));
  return presented({ ...release, sys });
}

async function remove(scope: Scope, call: Call): Promise<void> {
  const release = await current(scope, call);
  const comments = await commentsOfRelease(scope, call.id);
  await endSchedules(scope, release);
  await dropCopies(scope, release);
  await scope.records.removeAll('Comment', { where: withIds(comments.map(({ sys }) => sys.id)) });
  await scope.records.removeAll('ReleaseAction', { where: withParent(call.id) });
  await scope.records.remove('Release', call.id);
  if (release.metadata?.schedules) return;
  await note(scope, { action: 'deleted', subject: namedSubject(release) });
}

function getCapabilities(): Promise<Resource & Capabilities> {
  return Promise.resolve({
    sys: createdSys('Release', 'capabilities'),
    trash: true,
    quickSearch: true,
    releases: true,
    localePublishing: true,
    focalPoints: true,
    fileHistory: true,
  });
}

async function getRelease({ records }: Scope, { id }: Call): Promise<Resource> {
  return presented(await records.get('Release', id));
}

function acting(action: Parameters<typeof act>[2]): Handler<Scope> {
  return (scope, call) => act(scope, call, action);
}

const one = '/releases/:id';

export const releaseRoutes: Route<Scope>[] = [
  ['GET', '/releases', listReleases],
  ['POST', '/releases', createRelease],
  ['GET', '/release_actions', listReleaseActions],
  ['GET', '/releases/capabilities', getCapabilities],
  ['GET', one, getRelease],
  ['PUT', one, updateRelease],
  ['DELETE', one, remove],
  ['PUT', `${one}/published`, acting('publish'), 'publishes'],
  ['DELETE', `${one}/published`, acting('unpublish'), 'publishes'],
  ['POST', `${one}/validate`, acting('validate')],
  ['PUT', `${one}/archived`, archive],
  ['DELETE', `${one}/archived`, unarchive],
  ['GET', `${one}/actions/:action`, getAction],
  ['GET', `${one}/changes`, listChanges],
  ['GET', `${one}/comments`, listReleaseComments],
  ['POST', `${one}/resolutions`, resolveConflict],
  ['GET', `${one}/affected`, listAffected],
  ['POST', `${one}/reviews`, addReview],
  ['POST', `${one}/take_over`, takeOverDrafts],
  ['POST', `${one}/revert`, revertRelease],
];
