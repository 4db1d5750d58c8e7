import path from 'node:path';
import { Hono } from 'hono';
import sharp from 'sharp';
import { UserError } from '../shared/user-error';
import { ContentApis, type PublicApiOptions, type Served } from './content/apis';
import { sweepFiles } from './content/assets/stored-files';
import { sweepStagings } from './content/store/staging';
import { ScheduleWorker } from './content/management/scheduling/worker';
import { ContentService } from './content/service';
import { emptyExpiredTrash } from './content/trash/keeping';
import type { OwnSite } from './content/webhooks/destination';
import { WebhookWorker } from './content/webhooks/worker';
import { openDatabase, type Database } from './database/database';
import type { StorePlace } from './database/engine';
import { storeFault } from './database/faults';
import { declaredModules } from './database/layout';
import { Destinations } from './http/destinations';
import { listen, type Listening } from './http/listen';
import type { Tokens } from './http/tokens';
import { openAccountService, type AccountOptions } from './identity/service';
import { log } from './log';
import type { BackendModule } from './modules/module';
import { searchApi } from './search/api';
import type { SearchKeys } from './search/request';
import { SearchService } from './search/service';

interface Address {
  host: string;
  /** 0 takes a free port. */
  port: number;
}

export interface BackendOptions extends Address, StorePlace {
  spaceId: string;
  tokens: Tokens;
  /** A second port, for other machines. It has the content, and management only if that is opened. */
  api?: Address & PublicApiOptions;
  /** The fields that apps never get, if not those of the site config. */
  protectedFields?: readonly string[];
  /** With no keys there is no search service, as when Algolia is hosted. */
  search?: SearchKeys;
  /** False leaves webhook events and scheduled actions to a backend that stays running. */
  runsWorkers?: boolean;
  /** The site beside this backend, which gets the site's webhooks that this backend sends. */
  site?: OwnSite;
  /** The private hosts that webhooks and downloads may reach, if not `PRIVATE_HOSTS`. */
  privateHosts?: string;
  /** The backend modules, if not those of `site.server.ts`. */
  modules?: readonly BackendModule[];
  /** The account service's settings, if not the environment's. */
  variables?: AccountOptions['variables'];
  /** Hears each SQL statement, for profiling. */
  onStatement?: (sql: string) => void;
}

export interface Backend extends Listening {
  /** Where the second port listens, if there is one. */
  apiOrigin?: string | undefined;
}

// A picture is transformed once and then kept on disk, so libvips has nothing to reuse.
sharp.cache(false);

const sweepEveryMs = 60 * 60 * 1000;

async function health({ reader }: Database): Promise<Response> {
  try {
    await reader.selectFrom('kysely_migration').select('name').limit(1).execute();
    return Response.json({ status: 'ok' });
  } catch (error) {
    return Response.json({ status: 'down', message: storeFault(error)?.message }, { status: 503 });
  }
}

/** Serves accounts and search beside the content, and closes the database if the port cannot be had. */
async function serve(
  { app: contentApp, shortcut }: Served,
  database: Database,
  options: Address & Pick<BackendOptions, 'runsWorkers' | 'variables' | 'search' | 'modules'>,
  content?: Pick<BackendOptions, 'spaceId' | 'tokens'> & { service: ContentService },
): Promise<Listening> {
  const { host, port, runsWorkers = true, variables = process.env } = options;
  const app = new Hono();
  if (options.search) {
    const search = new SearchService(database);
    app.route('/', searchApi(search, options.search));
    if (runsWorkers) void search.warmUp();
  }
  let origin = '';
  const embedded = content && { ...content, origin: () => origin, fetch: contentApp.fetch };
  const modules = options.modules ?? (await declaredModules<BackendModule>());
  const accounts = await openAccountService(database, {
    runsWorkers,
    variables,
    embedded,
    modules,
  }).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  if (content) content.service.mailNotice = accounts.mailNotice;
  app.get('/health', () => health(database)).mount('/api', accounts.fetch);
  // Last, since an asset's address is any four segments.
  app.all('*', (context) => contentApp.fetch(context.req.raw, context.env));
  try {
    const server = await listen(app, host, port, shortcut);
    origin = server.origin;
    return { origin, close: () => server.close().then(() => accounts.stop()) };
  } catch (error) {
    await accounts.stop();
    await database.close();
    throw error;
  }
}

/** Accounts, and search if it has keys, for a site whose content is hosted. */
export async function startAccountService(
  options: Address & StorePlace & Pick<BackendOptions, 'runsWorkers' | 'search' | 'modules'>,
): Promise<Backend> {
  const database = await openDatabase(options);
  const server = await serve({ app: new Hono() }, database, options);
  let closing: Promise<void> | undefined;
  return { ...server, close: () => (closing ??= server.close().then(() => database.close())) };
}

/** The usual sign of a second machine that has the database, but not the folder. */
async function warnOfMissingFiles({ database, files }: ContentService): Promise<void> {
  const some = await database.reader.selectFrom('files').select('hash').limit(1).executeTakeFirst();
  if (!some || (await files.sizeOf(some.hash)) !== undefined) return;
  log.error(
    'Files that the database lists are missing. Machines must share FILES_URL or DATA_DIR. ' +
      'To move files to another place, make a backup where they are, and restore it.',
  );
}

export async function startBackend(options: BackendOptions): Promise<Backend> {
  const { dataDir, tokens, runsWorkers = true } = options;
  if (tokens.delivery === tokens.preview || tokens.delivery === tokens.management) {
    throw new UserError('The delivery token must differ from the preview and management tokens.');
  }
  const sites = [options.site?.origin, process.env.SITE_URL].flatMap((origin) => origin ?? []);
  const destinations = new Destinations(sites, options.privateHosts);
  const content = await ContentService.open({ ...options, destinations });
  const apis = new ContentApis(content, options, path.join(dataDir, 'cache', 'images'));
  const own = apis.forThisMachine();
  const server = await serve(own, content.database, options, { ...options, service: content });
  const { origin } = server;
  const outside = options.api && { ...options.api, ...apis.forOthers(options.api) };
  const api =
    outside &&
    (await listen(outside.app, outside.host, outside.port, outside.shortcut).catch(
      async (error: unknown) => {
        await server.close().then(() => content.close());
        throw error;
      },
    ));
  const workers = runsWorkers
    ? [
        new WebhookWorker(content, { own: origin, outside: options.api?.origin }, options.site),
        new ScheduleWorker(content),
      ]
    : [];
  // A bucket that is away must not keep all that needs no file from being served.
  if (runsWorkers) warnOfMissingFiles(content).catch(storeFault);
  const sweeper = setInterval(() => {
    content.database
      .write(emptyExpiredTrash)
      .then(() => sweepStagings(content.database))
      .then(() => sweepFiles(content))
      .catch((err: unknown) => log.error({ err }, 'Unused files were not swept'));
  }, sweepEveryMs);

  async function close(): Promise<void> {
    clearInterval(sweeper);
    await Promise.all([server.close(), api?.close(), ...workers.map((worker) => worker.stop())]);
    await content.close();
  }
  let closing: Promise<void> | undefined;
  return { origin, apiOrigin: api?.origin, close: () => (closing ??= close()) };
}
