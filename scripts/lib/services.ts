import { rmSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { accountApiUrl, siteOrigin, type SecretName } from '../../src/monomer/engine/connection';
import { UserError } from '../../src/monomer/shared/user-error';
import { checkApiPort } from './api-port';
import { compile, type Compiled } from './compile';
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

function needsBackend(settings: Settings): boolean {
  return settings.isEmbedded || settings.hasOwnAccounts || Boolean(settings.searchOrigin);
}

async function requirePorts(settings: Settings): Promise<void> {
  await requireFreePort('PORT', settings.host, settings.port);
  await checkApiPort(settings);
  if (!needsBackend(settings)) return;
  if (settings.backendPort === settings.port) {
    throw new UserError(`PORT and BACKEND_PORT are both ${settings.port}. Change one of them.`);
  }
  await requireFreePort('BACKEND_PORT', '127.0.0.1', settings.backendPort);
}

/** The backend and the site of one start, each of which can be replaced with newer code. */
export class Services {
  readonly settings = readSettings();
  private readonly env: NodeJS.ProcessEnv;
  /** Machines may share DATA_DIR. A temporary folder may be cleaned while the site runs. */
  private readonly folder = path.join(
    this.settings.dataDir,
    'running',
    `${hostname()}-${this.settings.port}`,
  );
  private readonly running = new Map<'backend' | 'site', Compiled>();

  constructor(
    private readonly processes: Processes,
    private readonly mode: Mode,
  ) {
    this.env = serviceEnvironment(this.settings, mode);
  }

  /** `prepareCode` runs while the content is made ready. It gives the folder to serve. */
  async start(prepareCode: (backend: Promise<void>) => Promise<string>): Promise<void> {
    await requirePorts(this.settings);
    const clear = (): void => rmSync(this.folder, { recursive: true, force: true });
    clear();
    process.once('exit', clear);
    const backend = this.serveBackend();
    const content = this.prepareContent([], backend);
    const site = prepareCode(backend).then((folder) => this.serveSite(folder, content));
    await Promise.all([content, site]);
  }

  /** Whether a running service is made of this file. */
  isMadeOf(file: string): boolean {
    return [...this.running.values()].some(({ sources }) => sources.includes(file));
  }

  /** Leaves it running if its code is the same. */
  async serveBackend(): Promise<void> {
    if (!needsBackend(this.settings)) return;
    const compiled = await compile(backendModule, this.folder);
    if (compiled.digest === this.running.get('backend')?.digest) return;
    await this.serve('backend', compiled, this.env);
  }

  prepareContent(parameters: string[], gate?: Promise<void>): Promise<void> {
    const dev = this.mode === 'development' ? ['--dev'] : [];
    return this.processes.complete(preparationModule, [...dev, ...parameters], gate);
  }

  async serveSite(folder: string, gate?: Promise<void>): Promise<void> {
    const compiled = await compile(siteModule, this.folder);
    await this.serve('site', compiled, { ...this.env, SITE_FOLDER: folder }, gate);
  }

  /** If the new code does not start, the old serves again. */
  private async serve(
    name: 'backend' | 'site',
    compiled: Compiled,
    env: NodeJS.ProcessEnv,
    gate?: Promise<void>,
  ): Promise<void> {
    // Next's development server refuses a second of its kind.
    const handsOver = name === 'site' && this.mode === 'production';
    const before = this.running.get(name);
    try {
      await this.processes.serve({ name, env, handsOver, script: compiled.script }, gate);
      this.running.set(name, compiled);
    } catch (error) {
      if (before && !handsOver) await this.processes.serve({ name, env, script: before.script });
      throw error;
    }
  }
}
