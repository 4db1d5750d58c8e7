import { randomUUID } from 'node:crypto';
import { contentTypeIdOf, type Resource } from '../resources';
import type { Scope, SpaceScope } from '../service';
import { namesOf } from '../store/environments';
import { passesFilters, wantsTopic, type WebhookSettings } from './definition';
import { markPublication, together, type Queued } from './publication';

export type Action =
  | 'create'
  | 'save'
  | 'publish'
  | 'unpublish'
  | 'archive'
  | 'unarchive'
  | 'delete'
  | 'change_target';

function tombstone({ sys }: Resource): Resource {
  const { id, version, createdAt, updatedAt, contentType } = sys;
  const deletedAt = new Date().toISOString();
  const type = `Deleted${sys.type}`;
  return { sys: { type, id, version, createdAt, updatedAt, deletedAt, contentType } };
}

/** Queues an event in the transaction of its change, so that neither exists without the other. */
export async function announce(scope: Scope, action: Action, resource: Resource): Promise<void> {
  await announceAs(scope, await namesOf(scope.space, scope.records.environment), action, resource);
}

export interface Announcement {
  action: Action;
  resource: Resource;
}

/** A site's own webhooks hear changes that went live together as one event, and others hear each. */
export async function announceAll(scope: Scope, changes: readonly Announcement[]): Promise<void> {
  const { sql, space, records } = scope;
  if (changes.length === 0) return;
  const environments = await namesOf(space, records.environment);
  const mark = changes.length > 1 ? await markPublication(records) : undefined;
  for (const webhook of await space.list('WebhookDefinition')) {
    const events = changes.flatMap((change) => eventFor(webhook, environments, change) ?? []);
    const queued = mark && webhook.siteOf ? together(mark, events) : events;
    for (const event of queued) await queue(sql, webhook.sys.id, event);
  }
}

export async function announceAs(
  { sql, space }: Pick<SpaceScope, 'sql' | 'space'>,
  environments: readonly string[],
  action: Action,
  resource: Resource,
): Promise<void> {
  for (const webhook of await space.list('WebhookDefinition')) {
    const event = eventFor(webhook, environments, { action, resource });
    if (event) await queue(sql, webhook.sys.id, event);
  }
}

/** A webhook hears an event once, under the first of the environment's names that it accepts. */
function eventFor(
  webhook: WebhookSettings,
  environments: readonly string[],
  { action, resource }: Announcement,
): Queued | undefined {
  const { type, id } = resource.sys;
  if (!wantsTopic(webhook, type, action)) return undefined;
  const environment = environments.find((name) =>
    passesFilters(webhook, {
      'sys.id': id,
      'sys.environment.sys.id': name,
      'sys.contentType.sys.id': contentTypeIdOf(resource),
    }),
  );
  if (!environment) return undefined;
  const isGone = action === 'unpublish' || action === 'delete';
  const payload = { environment, resource: isGone ? tombstone(resource) : resource };
  return { topic: `ContentManagement.${type}.${action}`, payload };
}

async function queue(
  sql: Scope['sql'],
  webhook: string,
  { topic, payload }: Queued,
): Promise<void> {
  const now = Date.now();
  await sql
    .insertInto('outbox')
    .values({
      webhook,
      topic,
      idempotency_key: randomUUID(),
      payload: JSON.stringify(payload),
      attempts: 0,
      created_at: now,
      due_at: now,
    })
    .execute();
}
