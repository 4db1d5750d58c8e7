import { existsSync } from 'node:fs';
import { oneStartAtATime } from '../../src/monomer/backend/database/database';
import { messageOf } from '../../src/monomer/shared/user-error';
import { indexPrefix } from '../../src/monomer/engine/connection';
import {
  rebuiltTopic,
  searchClient,
  type Indexer,
  type IndexingJob,
} from '../../src/monomer/engine/search-client';
import { importProjectModule } from './project';
import { localOrigin, type Settings } from './settings';
import { searchAccessOf, withSearchBackend } from './with-backend';

const indexerModule = 'src/features/search/indexer/index.ts';
const noticeTimeoutMs = 5000;

export const searchWebhook = { id: 'search', name: 'Search indexes', path: '/api/search/webhook' };

/** A project with no indexer has no search. */
export function hasSearch(): boolean {
  return existsSync(indexerModule);
}

function jobOf(settings: Settings): IndexingJob {
  return {
    search: searchClient(searchAccessOf(settings)),
    prefix: indexPrefix(),
    connection: settings.connection,
    deliveryToken: settings.secret('CONTENTFUL_DELIVERY_TOKEN'),
    report: (line, level) => console[level ?? 'log'](line),
  };
}

export function reportStaleSearch(error: unknown): void {
  console.error(`The search indexes were not built: ${messageOf(error)}`);
  console.error('Run "npx monomer reindex" once that is mended.');
}

/** Builds the indexes if they are missing or behind. The site can start without them. */
export async function prepareSearch(settings: Settings): Promise<void> {
  if (!hasSearch()) return;
  const indexer = await importProjectModule<Indexer>(indexerModule);
  const job = jobOf(settings);
  try {
    await oneStartAtATime(settings, async () => {
      if (!(await indexer.isCurrent(job))) await indexer.rebuild(job);
    });
  } catch (error) {
    reportStaleSearch(error);
  }
}

/** If no site is running, it has no cached listings either. */
async function tellSite(settings: Settings): Promise<void> {
  const { signRequest } = await import('@contentful/node-apps-toolkit');
  const { path } = searchWebhook;
  const body = JSON.stringify({ sys: { id: settings.connection.environment } });
  const headers = { 'x-contentful-topic': rebuiltTopic };
  const secret = settings.secret('CONTENTFUL_WEBHOOK_SECRET');
  const signature = signRequest(secret, { method: 'POST', path, headers, body });
  const origin = (!settings.isEmbedded && process.env.SITE_URL) || localOrigin(settings);
  await fetch(new URL(path, origin), {
    method: 'POST',
    headers: { ...headers, ...signature },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(noticeTimeoutMs),
  }).catch(() => undefined);
}

export async function rebuildSearch(settings: Settings): Promise<void> {
  const indexer = await importProjectModule<Indexer>(indexerModule);
  await withSearchBackend(settings, (reached) => indexer.rebuild(jobOf(reached)));
  await tellSite(settings);
}
