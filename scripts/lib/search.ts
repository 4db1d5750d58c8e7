import { oneStartAtATime } from '../../src/monomer/backend/database/database';
import { indexPrefix } from '../../src/monomer/engine/connection';
import { connect, rebuiltTopic, type Indexing } from '../../src/monomer/engine/indexing/job';
import { loadIndexes } from '../../src/monomer/engine/indexing/load-indexes';
import { isCurrent } from '../../src/monomer/engine/indexing/state';
import { searchClient } from '../../src/monomer/engine/search-client';
import { messageOf } from '../../src/monomer/shared/user-error';
import { loadGenerated } from './project';
import { localOrigin, type Settings } from './settings';
import { searchAccessOf, withSearchBackend } from './with-backend';

const noticeTimeoutMs = 5000;

export const searchWebhook = { id: 'search', name: 'Search indexes', path: '/api/search/webhook' };

export async function hasSearch(): Promise<boolean> {
  return (await loadIndexes()).length > 0;
}

async function indexingOf(settings: Settings): Promise<Indexing> {
  return connect({
    ...(await loadGenerated()),
    indexes: await loadIndexes(),
    search: searchClient(searchAccessOf(settings)),
    prefix: indexPrefix(),
    connection: settings.connection,
    deliveryToken: settings.secret('CONTENTFUL_DELIVERY_TOKEN'),
    managementToken: settings.isEmbedded
      ? settings.secret('CONTENTFUL_MANAGEMENT_TOKEN')
      : undefined,
    report: (line, level) => console[level ?? 'log'](line),
  });
}

/** Loaded on use, so that the usual start does not wait for the loader's libraries. */
async function rebuild(indexing: Indexing): Promise<void> {
  await (await import('../../src/monomer/engine/indexing/rebuild')).rebuild(indexing);
}

function reportStaleSearch(error: unknown): void {
  console.error(`The search indexes were not built: ${messageOf(error)}`);
  console.error('Run "npx monomer reindex" once that is mended.');
}

/** Builds the indexes if they are missing or behind. The site can start without them. */
export async function prepareSearch(settings: Settings): Promise<void> {
  if (!(await hasSearch())) return;
  const indexing = await indexingOf(settings);
  try {
    await oneStartAtATime(settings, async () => {
      if (!(await isCurrent(indexing))) await rebuild(indexing);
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
  await withSearchBackend(settings, async (reached) => rebuild(await indexingOf(reached)));
  await tellSite(settings);
}

/** An import announces no entry. Its model may also be one that the site cannot index. */
export async function reindexAfterImport(settings: Settings): Promise<void> {
  if (await hasSearch()) await rebuildSearch(settings).catch(reportStaleSearch);
}
