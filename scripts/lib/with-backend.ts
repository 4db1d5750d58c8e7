import type { Backend } from '../../src/monomer/backend/server';
import type { Connection } from '../../src/monomer/engine/connection';
import type { SearchAccess } from '../../src/monomer/engine/search-client';
import type { Settings } from './settings';

const probeTimeoutMs = 3000;

/** Whatever else listens on the port does not know our token, or our space. */
export async function isOurBackendRunning({ connection, secret }: Settings): Promise<boolean> {
  try {
    const response = await fetch(`${connection.managementOrigin}/spaces/${connection.spaceId}`, {
      headers: { authorization: `Bearer ${secret('CONTENTFUL_MANAGEMENT_TOKEN')}` },
      redirect: 'manual',
      signal: AbortSignal.timeout(probeTimeoutMs),
    });
    await response.body?.cancel();
    return response.ok && Boolean(response.headers.get('content-type')?.includes('contentful'));
  } catch {
    return false;
  }
}

export function searchAccessOf({ searchOrigin, secret }: Settings): SearchAccess {
  return {
    origin: searchOrigin,
    appId: secret('ALGOLIA_APP_ID'),
    key: secret('ALGOLIA_ADMIN_KEY'),
  };
}

async function startOwnBackend(settings: Settings): Promise<Backend> {
  const { connection, dataDir, databaseUrl, filesUrl, secret } = settings;
  const { startAccountService, startBackend } = await import('../../src/monomer/backend/server');
  const search = settings.searchOrigin
    ? {
        appId: secret('ALGOLIA_APP_ID'),
        searchKey: secret('ALGOLIA_SEARCH_KEY'),
        adminKey: secret('ALGOLIA_ADMIN_KEY'),
      }
    : undefined;
  const place = {
    dataDir,
    databaseUrl,
    filesUrl,
    host: '127.0.0.1',
    port: 0,
    runsWorkers: false,
    search,
  };
  if (!settings.isEmbedded) return startAccountService(place);
  return startBackend({
    ...place,
    spaceId: connection.spaceId,
    tokens: {
      delivery: secret('CONTENTFUL_DELIVERY_TOKEN'),
      preview: secret('CONTENTFUL_PREVIEW_TOKEN'),
      management: secret('CONTENTFUL_MANAGEMENT_TOKEN'),
    },
  });
}

export async function withOwnBackend<Result>(
  settings: Settings,
  work: (settings: Settings) => Promise<Result>,
): Promise<Result> {
  const backend = await startOwnBackend(settings);
  const { origin } = backend;
  const embedded = {
    graphqlOrigin: origin,
    managementOrigin: origin,
    uploadOrigin: origin,
    assetOrigins: [origin],
  };
  try {
    return await work({
      ...settings,
      searchOrigin: settings.searchOrigin && origin,
      connection: { ...settings.connection, ...(settings.isEmbedded && embedded) },
    });
  } finally {
    await backend.close();
  }
}

/** Uses the CMS that is there, or else starts the embedded one for as long as it is needed. */
export async function withBackend<Result>(
  settings: Settings,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const isThere = !settings.isEmbedded || (await isOurBackendRunning(settings));
  if (isThere) return work(settings.connection);
  return withOwnBackend(settings, ({ connection }) => work(connection));
}

/** The same for work that needs search too. A running backend reads what another one writes. */
export async function withSearchBackend<Result>(
  settings: Settings,
  work: (settings: Settings) => Promise<Result>,
): Promise<Result> {
  const isThere = settings.isEmbedded
    ? await isOurBackendRunning(settings)
    : !settings.searchOrigin;
  return isThere ? work(settings) : withOwnBackend(settings, work);
}
