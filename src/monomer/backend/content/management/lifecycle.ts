// How one entry or asset moves between draft, published and archived.
import { z } from 'zod';
import { ledgerType } from '../../../shared/ledger-type';
import { noteContent } from '../audit';
import { parseBody, refuseIf } from '../errors';
import type { LanguageChoice } from '../languages';
import { goLive, moveOf, Refused, type Wish } from '../publishing/go-live';
import { mergeIntoReleases } from '../releases/merging';
import { contentTypeIdOf, type Content, type ContentKind } from '../resources';
import type { Scope } from '../service';
import { withParent } from '../store/conditions';
import { putInTrash } from '../trash/keeping';
import {
  archivedSys,
  checkVersion,
  checkVersionIfSent,
  isArchived,
  refuseIfArchived,
  refuseIfPublished,
  unarchivedSys,
} from '../versions';
import { announce } from '../webhooks/outbox';
import type { Call } from './route';

/** What a request, or a scheduled action, asks for. */
type Target = Pick<Call, 'id' | 'version'> & { body?: unknown };

const codes = z
  .object({ fields: z.strictObject({ '*': z.array(z.string()).min(1).max(500) }) })
  .transform(({ fields }) => fields['*'])
  .optional();

export const languageShape = { add: codes, remove: codes };

export function languagesIn({ body }: Target): LanguageChoice {
  return parseBody(z.object(languageShape), body ?? {});
}

async function current({ records }: Scope, kind: ContentKind, call: Target): Promise<Content> {
  const content = await records.get(kind, call.id);
  checkVersionIfSent(content, call.version);
  return content;
}

async function advance(
  scope: Scope,
  kind: ContentKind,
  action: 'archive' | 'unarchive',
  content: Content,
): Promise<Content> {
  await scope.records.put(kind, content, { keepsValues: true });
  await announce(scope, action, content);
  await noteContent(scope, `${action}d`, content);
  await mergeIntoReleases(scope, [{ kind, id: content.sys.id }]);
  return content;
}

async function alone(scope: Scope, wish: Wish): Promise<Content> {
  const move = await moveOf(scope, wish);
  const [draft = move.draft] = await goLive(scope, [move]).catch((error: unknown) => {
    throw (error instanceof Refused && error.failures[0]?.error) || error;
  });
  return draft;
}

export async function publish(scope: Scope, kind: ContentKind, call: Target): Promise<Content> {
  checkVersion(await scope.records.get(kind, call.id), call.version);
  return alone(scope, { kind, id: call.id, action: 'publish', ...languagesIn(call) });
}

export function unpublish(scope: Scope, kind: ContentKind, call: Target): Promise<Content> {
  const { remove } = languagesIn(call);
  return alone(scope, {
    kind,
    id: call.id,
    version: call.version,
    remove,
    action: remove ? 'publish' : 'unpublish',
  });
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
  if (contentTypeIdOf(content) === ledgerType) {
    await scope.records.removeAll('Snapshot', { where: withParent(call.id) });
  } else {
    await putInTrash(scope, kind, content);
  }
  await announce(scope, 'delete', content);
  await noteContent(scope, 'deleted', content);
  await mergeIntoReleases(scope, [{ kind, id: call.id }]);
}
