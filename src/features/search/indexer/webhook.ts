import { after } from 'next/server';
import { messageOf } from '../../../contracts/user-error';
import { requireVariable } from '../../../engine/connection';
import { cacheTags } from '../../../engine/content/cache-tags';
import { log } from '../../../engine/log';
import { expireTags } from '../../../engine/next/page-cache';
import { servicesOf } from '../../../engine/next/services';
import { readWebhook, type WebhookEvent } from '../../../engine/next/webhook';
import { processState } from '../../../engine/process-state';
import { rebuiltTopic, siteSearchClient, type IndexingJob } from '../../../engine/search-client';
import { indexNames, type IndexName } from '../indexes';
import { connect, generated } from './connect';
import { follow, type Changes } from './follow';
import indexer from './index';
import { ChangeQueue } from './queue';
import { writeNote } from './state';

function siteJob(): IndexingJob {
  return {
    search: siteSearchClient('ALGOLIA_ADMIN_KEY'),
    connection: servicesOf(generated).source.connection,
    deliveryToken: requireVariable('CONTENTFUL_DELIVERY_TOKEN'),
    report: (line) => log.info(line),
  };
}

function createQueue(): ChangeQueue<IndexName[]> {
  const indexing = connect(siteJob(), servicesOf(generated).routes);
  const { search } = indexing;
  return new ChangeQueue({
    apply: (changes) => follow(changes, indexing),
    setBehind: (isBehind) => writeNote(search, { isBehind }),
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
  const changes = new Map(linkedAssets(fields).map((id) => [id, 'asset']));
  return changes.set(sys.id, entity === 'Asset' ? 'asset' : (sys.contentType?.sys.id ?? ''));
}

function refreshPages(indexes: readonly IndexName[]): void {
  expireTags(indexes.map(cacheTags.searchIndex));
}

export async function receiveChange(request: Request): Promise<Response> {
  const event = await readWebhook(request);
  if (event instanceof Response) return event;
  if (event.topic === rebuiltTopic) refreshPages(indexNames);
  // The site now reads another environment, in which any entry may differ.
  if (event.topic.includes('.EnvironmentAlias.'))
    after(() => indexer.rebuild(siteJob()).then(() => refreshPages(indexNames)));
  const changes = changesOf(event);
  try {
    const queue = processState('searchQueue', createQueue);
    const { applied } = changes.size > 0 ? await queue.add(changes) : {};
    if (applied) after(async () => refreshPages(await applied));
    return Response.json({ queued: changes.size }, { status: 202 });
  } catch (error) {
    log.error({ cause: messageOf(error) }, 'A change could not be queued for indexing');
    const message = 'The search service could not be reached. Send this again.';
    return Response.json({ message }, { status: 503 });
  }
}
