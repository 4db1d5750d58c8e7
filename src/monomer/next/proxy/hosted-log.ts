// The embedded backend logs each change with the change. For a hosted one, the proxy tells the log.
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { editingSpellMs, type AuditAction, type ReportedEvent } from '../../shared/team/audit';
import { linksIn, type Asked } from './rules';

const latelyChanged = new LRUCache<string, true>({ max: 10_000, ttl: editingSpellMs });

const kinds: Partial<Record<string, string>> = {
  entries: 'Entry',
  assets: 'Asset',
  releases: 'Release',
};

function actionOf({ method, collection, id, verb, body, version }: Asked): AuditAction | undefined {
  const isDelete = method === 'DELETE';
  if (method === 'GET' || collection === 'tags') return undefined;
  if (collection === 'scheduled_actions') return isDelete ? 'scheduleCanceled' : 'scheduled';
  if (collection === 'bulk_actions') {
    const action = id ?? body?.action;
    if (action === 'validate') return undefined;
    return action === 'publish' ? 'published' : 'unpublished';
  }
  if (verb === 'published') return isDelete ? 'unpublished' : 'published';
  if (verb === 'archived') return isDelete ? 'unarchived' : 'archived';
  if (verb) return undefined;
  return isDelete ? 'deleted' : Number(version) ? 'changed' : 'created';
}

const answered = z.object({ sys: z.object({ id: z.string() }), entity: z.unknown().optional() });

/** What the log is to say of a request that the CMS has accepted with this reply. */
export async function eventsOf(
  asked: Asked,
  userId: string,
  reply: Response,
): Promise<ReportedEvent[]> {
  const action = actionOf(asked);
  if (!action) return [];
  const made = reply.body ? answered.safeParse(await reply.clone().json()).data : undefined;
  const linkType = kinds[asked.collection];
  const id = asked.id ?? made?.sys.id ?? '';
  if (action === 'changed') {
    if (latelyChanged.has(`${userId} ${id}`)) return [];
    latelyChanged.set(`${userId} ${id}`, true);
  }
  const targets = linkType ? [{ linkType, id }] : linksIn([asked.body?.entities, made?.entity]);
  return targets.map((each) => ({
    action,
    subject: { kind: each.linkType, id: each.id, name: '' },
  }));
}
