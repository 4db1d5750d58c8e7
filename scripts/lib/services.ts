import { hostname } from 'node:os';
import path from 'node:path';
import { accountApiUrl, siteOrigin, type SecretName } from '../../src/monomer/engine/connection';
import { UserError } from '../../src/monomer/shared/user-error';
import { compile } from './compile';
import { wantsDemo } from './demo';
import { requireFreePort } from './ports';
import type { Processes } from './processes';
import { isPublic, localOrigin, readSettings, type Settings } from './settings';

const backendModule = new URL('../../src/monomer/backend/main.ts', import.meta.url);
const siteModule = new URL('../../src/monomer/next/server/main.ts', import.meta.url);
const preparationModule = new URL('./prepare.ts', import.meta.url);

type Mode = 'production' | 'development';

function serviceEnvironment(settings: Settings, mode: Mode): NodeJS.ProcessEnv {
  const names: SecretName[] = [
    'ALGOLIA_ADMIN_KEY',
    'ALGOLIA_APP_ID',
    'ALGOLIA_SEARCH_KEY',
    'CONTENTFUL_DELIVERY_TOKEN',
    'CONTENTFUL_WEBHOOK_SECRET',
    'NEXTAUTH_SECRET',
  ];
  if (settings.isEmbedded) names.push('CONTENTFUL_PREVIEW_TOKEN', 'CONTENTFUL_MANAGEMENT_TOKEN');
  const secrets = Object.fromEntries(names.map((name) => [name, settings.secret(name)]));
  if (isPublic() && !process.env.SITE_URL) {
    throw new UserError(
      `SITE_URL is not set, and HOST=${settings.host} opens the site to other machines. ` +
        'Set it to the address that visitors use, such as https://www.example.com.',
    );
  }
  return {
    // By default glibc keeps freed memory in a pool for each thread.
    MALLOC_ARENA_MAX: '2',
    ...process.env,
    ...secrets,
    NODE_ENV: mode,
    DEMO: String(wantsDemo()),
    NEXT_TELEMETRY_DISABLED: '1',
    HOST: settings.host,
    PORT: String(settings.port),
    BACKEND_PORT: String(settings.backendPort),
    DATA_DIR: settings.dataDir,
    CONTENTFUL_SPACE_ID: settings.connection.spaceId,
    ACCOUNT_API_URL: accountApiUrl(),
    LOCAL_ORIGIN: localOrigin(settings),
    SITE_URL: siteOrigin({ SITE_URL: process.env.SITE_URL || localOrigin(settings) }),
  };
}

/** Starts the backend and the site. `prepareCode` runs while the content is made ready. */
export async function startServices(
  processes: Processes,
  mode: Mode,
  prepareCode: (backend?: Promise<void>) => Promise<unknown>,
): Promise<void> {
  const settings = readSettings();
  const env = serviceEnvironment(settings, mode);
  await requireFreePort('PORT', settings.host, settings.port);
  const needsBackend = settings.isEmbedded || settings.hasOwnAccounts || settings.searchOrigin;
  if (needsBackend) {
    if (settings.backendPort === settings.port) {
      throw new UserError(`PORT and BACKEND_PORT are both ${settings.port}. Change one of them.`);
    }
    await requireFreePort('BACKEND_PORT', '127.0.0.1', settings.backendPort);
  }

  // Machines may share DATA_DIR. A temporary folder may be cleaned while the site runs.
  const folder = path.join(settings.dataDir, 'running', `${hostname()}-${settings.port}`);
  const [backendScript, siteScript] = await Promise.all([
    compile(backendModule, folder),
    compile(siteModule, folder),
  ]);
  const backend = needsBackend ? processes.serve('backend', backendScript, env) : undefined;
  const content = processes.complete(preparationModule, backend);
  const site = prepareCode(backend).then(() => processes.serve('site', siteScript, env, content));
  await Promise.all([content, site]);
  console.log(`Ready at ${localOrigin(settings)}`);
}
