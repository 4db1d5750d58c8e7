import type { Connection } from '../../src/engine/connection';
import type { Settings } from './settings';

const probeTimeoutMs = 3000;

/** Whatever else listens on the port does not know our token, or our space. */
async function isOurBackendRunning({ connection, secret }: Settings): Promise<boolean> {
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

/** Uses the CMS that is there, or else starts the embedded one for as long as it is needed. */
export async function withBackend<Result>(
  settings: Settings,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const { connection, dataDir, secret } = settings;
  if (!settings.isEmbedded || (await isOurBackendRunning(settings))) return work(connection);

  const { startBackend } = await import('../../src/backend/server');
  const backend = await startBackend({
    dataDir,
    host: '127.0.0.1',
    port: 0,
    spaceId: connection.spaceId,
    tokens: {
      delivery: secret('CONTENTFUL_DELIVERY_TOKEN'),
      preview: secret('CONTENTFUL_PREVIEW_TOKEN'),
      management: secret('CONTENTFUL_MANAGEMENT_TOKEN'),
    },
    runsWorkers: false,
  });
  const { origin } = backend;
  try {
    return await work({
      ...connection,
      graphqlOrigin: origin,
      managementOrigin: origin,
      uploadOrigin: origin,
      assetOrigins: [origin],
    });
  } finally {
    await backend.close();
  }
}
