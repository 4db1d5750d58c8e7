// The indexer in the site's process, where it shares the route table and can expire pages.
import { after } from 'next/server';
import { indexPrefix, requireVariable } from '../engine/connection';
import { cacheTags } from '../engine/content/cache-tags';
import { publicationGate } from '../engine/content/publication-gate';
import { frontDoor } from '../engine/front-door';
import { assetType, namesOf } from '../engine/indexing/declaration';
import { Follower } from '../engine/indexing/follower';
import { connect, rebuiltTopic, type IndexingJob } from '../engine/indexing/job';
import { keyOf, type Changes } from '../engine/indexing/publications';
import { log } from '../engine/log';
import { publicationOf } from '../engine/page/delivery-lag';
import type { PublicationBody } from '../engine/page/publication';
import { processState } from '../engine/process-state';
import { siteSearchClient } from '../engine/search-client';
import { servicesOf, type Generated } from '../engine/services';
import { messageOf } from '../shared/user-error';
import { expireTags } from './page-cache';
import { readWebhook, type WebhookEvent } from './webhook';

/** The process's one follower. A site with no indexes has none. */
export function siteFollower(generated: Generated): Follower | undefined {
  const { indexes = [] } = frontDoor;
  if (indexes.length === 0) return undefined;
  return processState('searchFollower', () => {
    const { source, routes } = servicesOf(generated);
    const job: IndexingJob = {
      ...source,
      indexes,
      search: siteSearchClient('ALGOLIA_ADMIN_KEY'),
      prefix: indexPrefix(),
      deliveryToken: requireVariable('CONTENTFUL_DELIVERY_TOKEN'),
      report: (line, level) => log[level ?? 'info'](line),
    };
    return new Follower(connect(job, routes), (written) => {
      if (written.length > 0) frontDoor.caches?.expire(written.map(cacheTags.searchIndex));
    });
  });
}

function linkedAssets(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if ('linkType' in value && value.linkType === 'Asset' && 'id' in value) return [String(value.id)];
  return Object.values(value).flatMap(linkedAssets);
}

/** An entry's assets change with it: it can make a file public, or protected. */
function changesOf({ topic, body: { sys, fields } }: WebhookEvent): Changes {
  const [, entity] = /\.(Entry|Asset)\.(publish|unpublish|delete)$/.exec(topic) ?? [];
  if (!entity) return new Map();
  const type = entity === 'Asset' ? assetType : (sys.contentType?.sys.id ?? '');
  const items = [
    ...linkedAssets(fields).map((id) => ({ id, type: assetType })),
    { id: sys.id, type },
  ];
  return new Map(items.map((item) => [keyOf(item), item]));
}

function refreshPages(indexes: readonly string[]): void {
  expireTags(indexes.map(cacheTags.searchIndex));
}

/** Tells this process's searches and, through Redis, those of the others. */
function tell(tag: string): void {
  publicationGate.hear([tag]);
  frontDoor.caches?.expire([tag]);
}

/** Searches wait from the pages' expiry until this says that the indexes have the publication too. */
function followTogether({ sys, events, part }: PublicationBody, follower: Follower): number {
  const changes: Changes = new Map(events.flatMap((event) => [...changesOf(event)]));
  if (part === 'later') return 0;
  tell(cacheTags.indexing(sys.id));
  // Only a comparison of every version finds the items of the later parts.
  const following = part === 'first' ? follower.compare() : follower.hearAll(changes);
  following.then(
    () => tell(cacheTags.indexed(sys.id)),
    (error: unknown) =>
      log.error(
        { cause: messageOf(error) },
        'Search did not follow a publication, and will try again',
      ),
  );
  return changes.size;
}

export async function receiveChange(request: Request, generated: Generated): Promise<Response> {
  const event = await readWebhook(request);
  if (event instanceof Response) return event;
  const follower = siteFollower(generated);
  if (!follower) return Response.json({ message: 'This site has no search indexes.' });
  if (event.topic === rebuiltTopic) refreshPages(frontDoor.indexes?.flatMap(namesOf) ?? []);
  if (event.topic.includes('.ContentType.')) follower.doubt();
  if (event.topic.includes('.EnvironmentAlias.')) {
    follower.startOver().catch((error: unknown) => {
      log.error({ cause: messageOf(error) }, 'Search did not follow the alias, and will try again');
    });
  }
  const { together } = event;
  if (together && together.part !== 'backlog')
    return Response.json({ queued: followTogether(together, follower) }, { status: 202 });
  let queued = 0;
  for (const each of together?.events ?? [event]) {
    const changes = changesOf(each);
    const applied = changes.size > 0 ? follower.hear(changes, publicationOf(each)) : undefined;
    if (applied) after(async () => refreshPages(await applied));
    queued += changes.size;
  }
  return Response.json({ queued }, { status: 202 });
}
