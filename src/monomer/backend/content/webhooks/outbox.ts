import { randomUUID } from 'node:crypto';
import { contentTypeIdOf, type Resource } from '../resources';
import type { Scope, SpaceScope } from '../service';
import { namesOf } from '../store/environments';
import { passesFilters, wantsTopic } from './definition';

export type Action =
  | 'create'
  | 'save'
  | 'publish'
  | 'unpublish'
  | 'archive'
  | 'unarchive'
  | 'delete'
  | 'change_target';

export interface Payload {
  environment: string;
  resource: Resource;
}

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

/** The same for changes that went live together. */
export async function announceAll(scope: Scope, changes: readonly Announcement[]): Promise<void> {
  for (const { action, resource } of changes) await announce(scope, action, resource);
}

/** A webhook hears an event once, under the first of the environment's names that it accepts. */
export async function announceAs(
  { sql, space }: Pick<SpaceScope, 'sql' | 'space'>,
  environments: readonly string[],
  action: Action,
  resource: Resource,
): Promise<void> {
  const { type, id } = resource.sys;
  for (const webhook of await space.list('WebhookDefinition')) {
    if (!wantsTopic(webhook, type, action)) continue;
    const environment = environments.find((name) =>
      passesFilters(webhook, {
        'sys.id': id,
        'sys.environment.sys.id': name,
        'sys.contentType.sys.id': contentTypeIdOf(resource),
      }),
    );
    if (!environment) continue;
    const isGone = action === 'unpublish' || action === 'delete';
    const payload: Payload = { environment, resource: isGone ? tombstone(resource) : resource };
    const now = Date.now();
    await sql
      .insertInto('outbox')
      .values({
        webhook: webhook.sys.id,
        topic: `ContentManagement.${type}.${action}`,
        idempotency_key: randomUUID(),
        payload: JSON.stringify(payload),
        attempts: 0,
        created_at: now,
        due_at: now,
      })
      .execute();
  }
}
