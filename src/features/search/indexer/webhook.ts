import { after } from 'next/server';
import { messageOf } from '../../../monomer/shared/user-error';
import { cacheTags } from '../../../monomer/engine/content/cache-tags';
import { log } from '../../../monomer/engine/log';
import { expireTags } from '../../../monomer/next/page-cache';
import { readWebhook, type WebhookEvent } from '../../../monomer/next/webhook';
import { publicationOf } from '../../../monomer/engine/page/delivery-lag';
import { rebuiltTopic } from '../../../monomer/engine/search-client';
import { indexNames, type IndexName } from '../indexes';
import { keyOf, type Changes } from './publications';
import { siteFollower } from './site-follower';

function linkedAssets(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if ('linkType' in value && value.linkType === 'Asset' && 'id' in value) return [String(value.id)];
  return Object.values(value).flatMap(linkedAssets);
}

/** An entry's assets change with it: it can make a file public, or protected. */
function changesOf({ topic, body: { sys, fields } }: WebhookEvent): Changes {
  const [, entity] = /\.(Entry|Asset)\.(publish|unpublish|delete)$/.exec(topic) ?? [];
  if (!entity) return new Map();
  const type = entity === 'Asset' ? 'asset' : (sys.contentType?.sys.id ?? '');
  const items = [
    ...linkedAssets(fields).map((id) => ({ id, type: 'asset' })),
    { id: sys.id, type },
  ];
  return new Map(items.map((item) => [keyOf(item), item]));
}

function refreshPages(indexes: readonly IndexName[]): void {
  expireTags(indexes.map(cacheTags.searchIndex));
}

export async function receiveChange(request: Request): Promise<Response> {
  const event = await readWebhook(request);
  if (event instanceof Response) return event;
  if (event.topic === rebuiltTopic) refreshPages(indexNames);
  const follower = siteFollower();
  if (event.topic.includes('.ContentType.')) follower.doubt();
  if (event.topic.includes('.EnvironmentAlias.')) {
    follower.startOver().catch((error: unknown) => {
      log.error({ cause: messageOf(error) }, 'Search did not follow the alias, and will try again');
    });
  }
  const changes = changesOf(event);
  const applied = changes.size > 0 ? follower.hear(changes, publicationOf(event)) : undefined;
  if (applied) after(async () => refreshPages(await applied));
  return Response.json({ queued: changes.size }, { status: 202 });
}
