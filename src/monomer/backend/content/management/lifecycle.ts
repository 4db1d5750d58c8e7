// How entries and assets move between draft, published and archived.
import { isRecord } from '../../../shared/values/json';
import { rememberFiles } from '../assets/former-files';
import { ApiError } from '../errors';
import type { Content, ContentKind, Resource } from '../resources';
import type { Scope } from '../service';
import { withParent } from '../store/conditions';
import { takeSnapshot } from '../store/snapshots';
import { checkAsset, checkEntry } from '../values/publish-checks';
import {
  archivedSys,
  checkVersion,
  checkVersionIfSent,
  isArchived,
  isPublished,
  publishedSys,
  unarchivedSys,
  unpublishedSys,
} from '../versions';
import { announce, type Action } from '../webhooks/outbox';
import type { Call } from './route';

/** What a request, or a scheduled action, asks for. */
type Target = Pick<Call, 'id' | 'version'> & { body?: unknown };

export function refuseIf(isRefused: boolean, { sys }: Resource, reason: string): void {
  if (isRefused) throw new ApiError('BadRequest', `The ${sys.type} "${sys.id}" ${reason}.`);
}

export function refuseIfArchived(content: Resource, done: string): void {
  refuseIf(isArchived(content), content, `is archived, so it cannot be ${done}`);
}

export function refuseIfPublished(content: Resource, done: string): void {
  refuseIf(isPublished(content), content, `is published, so it cannot be ${done}`);
}

/** Acting on every locale when only some were asked for would show or hide the wrong text. */
function refuseSingleLocales({ body }: Target): void {
  if (isRecord(body) && (body.add ?? body.remove)) {
    throw new ApiError('AccessDenied', 'Locales are published together here, not one by one.');
  }
}

async function current({ records }: Scope, kind: ContentKind, call: Target): Promise<Content> {
  const content = await records.get(kind, call.id);
  checkVersionIfSent(content, call.version);
  return content;
}

async function advance(
  scope: Scope,
  kind: ContentKind,
  action: Action,
  content: Content,
): Promise<Content> {
  await scope.records.put(kind, content, { keepsValues: true });
  await announce(scope, action, content);
  return content;
}

export async function publish(scope: Scope, kind: ContentKind, call: Target): Promise<Content> {
  const draft = await scope.records.get(kind, call.id);
  checkVersion(draft, call.version);
  refuseSingleLocales(call);
  refuseIfArchived(draft, 'published');
  if (kind === 'Entry') await checkEntry(scope, draft);
  else checkAsset(draft);
  if (kind === 'Asset') await rememberFiles(scope, call.id);

  const content = { ...draft, sys: publishedSys(draft.sys) };
  await scope.records.put(kind, content, { stage: 'published', type: scope.model.typeOf(content) });
  if (kind === 'Entry') await takeSnapshot(scope.records, content);
  return advance(scope, kind, 'publish', content);
}

export async function unpublish(scope: Scope, kind: ContentKind, call: Target): Promise<Content> {
  const content = await current(scope, kind, call);
  refuseSingleLocales(call);
  refuseIf(!isPublished(content), content, 'is not published');
  if (kind === 'Asset') await rememberFiles(scope, call.id);
  await scope.records.remove(kind, call.id, 'published');
  return advance(scope, kind, 'unpublish', { ...content, sys: unpublishedSys(content.sys) });
}

export async function archive(scope: Scope, kind: ContentKind, call: Target): Promise<Content> {
  const content = await current(scope, kind, call);
  refuseIfPublished(content, 'archived');
  refuseIfArchived(content, 'archived again');
  return advance(scope, kind, 'archive', { ...content, sys: archivedSys(content.sys) });
}

export async function unarchive(scope: Scope, kind: ContentKind, call: Target): Promise<Content> {
  const content = await current(scope, kind, call);
  refuseIf(!isArchived(content), content, 'is not archived');
  return advance(scope, kind, 'unarchive', { ...content, sys: unarchivedSys(content.sys) });
}

export async function remove(scope: Scope, kind: ContentKind, call: Target): Promise<void> {
  const content = await current(scope, kind, call);
  refuseIfPublished(content, 'deleted');
  await scope.records.remove(kind, call.id);
  const past = kind === 'Entry' ? 'Snapshot' : 'FormerFile';
  await scope.records.removeAll(past, { where: withParent(call.id) });
  await announce(scope, 'delete', content);
}
