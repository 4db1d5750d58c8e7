// The backend as a process of its own. Its supervisor sets every variable.
import { messageOf, UserError } from '../shared/user-error';
import { readPublicApi } from './content/delivery/settings';
import { claimForSite } from './database/database';
import type { StorePlace } from './database/engine';
import type { SearchKeys } from './search/request';
import { startAccountService, startBackend, type Backend } from './server';

function variable(name: string): string {
  const value = process.env[name];
  if (!value) throw new UserError(`${name} is not set. "npm start" sets it for the backend.`);
  return value;
}

function explain(error: unknown): string {
  const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
  return isTaken
    ? `Port ${process.env.BACKEND_PORT} is taken. Set BACKEND_PORT to a free port.`
    : messageOf(error);
}

function searchKeys(): SearchKeys | undefined {
  if (process.env.ALGOLIA_HOSTED === 'true') return undefined;
  const searchKey = variable('ALGOLIA_SEARCH_KEY');
  const adminKey = variable('ALGOLIA_ADMIN_KEY');
  if (searchKey === adminKey) {
    throw new UserError('ALGOLIA_SEARCH_KEY must differ from ALGOLIA_ADMIN_KEY.');
  }
  return { appId: variable('ALGOLIA_APP_ID'), searchKey, adminKey };
}

function start(store: StorePlace): Promise<Backend> {
  const place = {
    ...store,
    host: '127.0.0.1',
    port: Number(variable('BACKEND_PORT')),
    search: searchKeys(),
  };
  if (process.env.CONTENTFUL_DOMAIN) return startAccountService(place);
  const { LOCAL_ORIGIN: origin, CONTENTFUL_ENVIRONMENT: environment } = process.env;
  const { API_PORT: port } = process.env;
  return startBackend({
    ...place,
    api: port ? { host: variable('HOST'), port: Number(port), ...readPublicApi() } : undefined,
    site: origin ? { origin, environment: environment || 'master' } : undefined,
    spaceId: variable('CONTENTFUL_SPACE_ID'),
    tokens: {
      delivery: variable('CONTENTFUL_DELIVERY_TOKEN'),
      preview: variable('CONTENTFUL_PREVIEW_TOKEN'),
      management: variable('CONTENTFUL_MANAGEMENT_TOKEN'),
    },
  });
}

try {
  const { DATABASE_URL: databaseUrl, LOCAL_ORIGIN: site, REDIS_URL: redis } = process.env;
  const store = { dataDir: variable('DATA_DIR'), databaseUrl, filesUrl: process.env.FILES_URL };
  const release = site ? await claimForSite(store, Boolean(redis)) : undefined;
  const backend = await start(store);
  const stop = (): void =>
    void backend
      .close()
      .then(release)
      .finally(() => process.exit());
  for (const event of ['SIGTERM', 'SIGINT', 'disconnect']) process.on(event, stop);
  // The supervisor may have gone while the store was opening.
  if (process.connected === false) stop();
  else process.send?.('ready');
} catch (error) {
  console.error(explain(error));
  process.exit(1);
}
