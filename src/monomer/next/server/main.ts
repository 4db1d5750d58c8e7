// The small server in front of Next. It answers repeat requests from memory and unknown paths with
// one cached 404 page a locale, and gives failures a page in their language.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Server } from 'node:net';
import { join } from 'node:path';
import next from 'next';
import { requireVariable } from '../../engine/connection';
import { frontDoor } from '../../engine/front-door';
import { loadIndexes } from '../../engine/indexing/load-indexes';
import { log } from '../../engine/log';
import { previewing } from '../../engine/preview/previewed';
import { sitePreviewId } from '../../shared/preview-links';
import { admitting } from './admit';
import { readAppRoutes, type AppRoutes } from './app-routes';
import { reuseBuiltConfig } from './built-config';
import { siteFolder } from './built-folder';
import { openCaches } from './cache/caches';
import { FavouritePages } from './cache/favourite-pages';
import { beforeHead, replaceStatus, restoreLength, sendAsNotFound } from './responses';
import { anonymise, divert } from './shared-request';
import { countMissing } from './missing-addresses';

const drainMilliseconds = 7000;
const handOverMilliseconds = 1500;
/** Longer than a load balancer's, which could otherwise send on a connection that is closing. */
const keepAliveTimeout = 65_000;
/** Marks this server's request to itself for a status page, which is no page of the CMS. */
const ownRequest = { 'x-monomer-own': randomUUID() };

const dev = process.env.NODE_ENV === 'development';
const hostname = requireVariable('HOST');
const port = Number(requireVariable('PORT'));
const localOrigin = requireVariable('LOCAL_ORIGIN');

// In development, routes change as files do, and Next's own error pages say more.
const routes: AppRoutes = dev
  ? { isOwn: () => true, isShared: () => false, isPersonal: () => false }
  : readAppRoutes();
const dataDir = dev ? undefined : process.env.DATA_DIR;
const favourites = dataDir ? new FavouritePages(join(dataDir, 'cache', 'visited.json')) : undefined;
const cache = dev ? undefined : await openCaches((urlPath) => favourites?.count(urlPath));
const serve = admitting(
  (request, response) => {
    if (!isOwn(request) && cache?.answer(request, response)) return;
    route(request, response).catch((err: unknown) => {
      log.error({ err }, 'A request failed');
      response.statusCode = 500;
      response.end();
    });
  },
  routes.isPersonal,
  process.env,
  (request) => (isOwn(request) ? undefined : cache?.shortcut(request)),
);
const server = createServer({ keepAliveTimeout }, serve);
for (const event of ['SIGTERM', 'SIGINT', 'disconnect']) process.on(event, stop);
if (process.connected === false) stop();
process.on('message', (message) => message === 'retire' && retire());

frontDoor.indexes = await loadIndexes();
if (!dev) reuseBuiltConfig();
const app = next({ dev, dir: siteFolder, hostname, port, httpServer: server });
await app.prepare();
const handle = app.getRequestHandler();

function isOwn({ headers }: IncomingMessage): boolean {
  return headers['x-monomer-own'] === ownRequest['x-monomer-own'];
}

function ownPage(path: string): Promise<Response> {
  return fetch(localOrigin + path, { headers: ownRequest });
}

async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { method, url = '/', headers } = request;
  const [urlPath = '/'] = url.split(/[?#]/);
  const { site } = frontDoor;
  if (urlPath.startsWith('/assets/')) {
    restoreLength(response);
    // A file has no language, but the page that links to it has.
    const from = URL.parse(headers.referer ?? '')?.pathname ?? '/';
    replaceStatus(response, 404, () => ownPage(site?.statusPage(from, 404) ?? '/404'));
  }
  const isVisit = headers.accept?.includes('text/html') && !/^\/(preview|api)\//.test(urlPath);
  if (dev && site && isVisit) {
    replaceStatus(response, 404, () => ownPage(site.statusPage(urlPath, 404)));
  }
  if (site && !isOwn(request) && !routes.isOwn(urlPath)) {
    replaceStatus(response, 500, () => ownPage(site.statusPage(urlPath, 500)));
    if (await site.isUnknown(urlPath)) {
      countMissing(request, urlPath);
      divert(request, site.statusPage(urlPath, 404));
      sendAsNotFound(response);
      if (!cache?.answerUnknown(request, response)) await handle(request, response);
      return;
    }
  }
  if ((method === 'GET' || method === 'HEAD') && routes.isShared(urlPath)) {
    anonymise(request, response);
  }
  const preview = askingPreview(urlPath, request);
  if (!preview || !site || routes.isShared(urlPath)) return handle(request, response);
  beforeHead(response, () => response.setHeader('cache-control', 'private, no-store'));
  return previewing(
    () => site.previewedBy(preview),
    () => handle(request, response),
  );
}

/** The query of the whole site's preview, if an island on it asks one of the site's routes. */
function askingPreview(urlPath: string, { headers }: IncomingMessage): URLSearchParams | undefined {
  const page = urlPath.startsWith('/api/') && URL.parse(headers.referer ?? '');
  return page && page.pathname === `/preview/${sitePreviewId}` ? page.searchParams : undefined;
}

function stop(): void {
  server.close(() => process.exit());
  // A kept-alive connection would otherwise hold the server open after its last answer.
  setInterval(() => server.closeIdleConnections(), 50);
  setTimeout(() => process.exit(), dev ? 0 : drainMilliseconds);
}

/**
 * Leaves the port to a successor. A connection that is in use is closed with its next answer, since
 * closing it while it is idle could cross a request.
 */
function retire(): void {
  server.prependListener('request', (_request, response) => (response.shouldKeepAlive = false));
  Server.prototype.close.call(server, () => process.exit());
  setTimeout(stop, handOverMilliseconds);
}

// Under `npm start`, the port stays closed until the content is ready.
if (process.send) {
  process.send('loaded');
  await once(process, 'message');
}
await favourites?.warm(serve);
frontDoor.onOpen?.();
server.listen(port, hostname, () => process.send?.('ready'));
