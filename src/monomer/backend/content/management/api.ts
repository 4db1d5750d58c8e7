import { Hono, type Context } from 'hono';
import { editorHeader } from '../../../shared/releases';
import type { Incoming } from '../../http/incoming';
import { presentedToken } from '../../http/tokens';
import type { Door } from '../delivery/door';
import { ApiError, managementMediaType, notFound } from '../errors';
import { present, type Place } from '../present';
import { outwaitPauses, pauseRoutes } from '../publishing/pauses';
import { within, type ReleaseScope } from '../releases/copies';
import type { Resource } from '../resources';
import type { ContentService, Scope, SpaceScope } from '../service';
import { masterId } from '../store/environments';
import { apiKeyRoutes } from './api-keys';
import { assetHistoryRoutes } from './asset-history';
import { bulkActionRoutes } from './bulk-actions';
import { commentRoutes } from './comments';
import { contentRoutes } from './content';
import { contentTypeRoutes } from './content-types';
import { environmentRoutes } from './environments';
import { localeRoutes } from './locales';
import { processFile } from './process-file';
import { releaseContentRoutes } from './releases/content';
import { releaseRoutes } from './releases/routes';
import { Page, readCall, sentVersion, type Route } from './route';
import { schedulingRoutes } from './scheduling/routes';
import { searchRoute } from './search';
import { selected } from './select';
import { tagRoutes } from './tags';
import { trashRoutes } from './trash';
import { receiveUpload, uploadRoutes } from './uploads';
import { webhookRoutes } from './webhooks';

type Reply = Resource | Page | undefined;

const spacePath = '/spaces/:space';

/** With no environment in it, a path means master. */
const environmentPaths = [`${spacePath}/environments/:environment`, spacePath];

export function managementApi(service: ContentService, door: Door): Hono {
  const { spaceId } = service;
  const app = new Hono();

  app.on('ALL', ['/spaces/*', '/users/me'], (context, next) => {
    if (door.gate.isManagement(presentedToken(context.req))) return next();
    throw new ApiError('AccessTokenInvalid', 'Send a token that may do this, as "Bearer <token>".');
  });
  app.use(`${spacePath}/*`, (context, next) => {
    const asked = context.req.param('space');
    if (asked !== spaceId) throw notFound(`The space "${asked}"`);
    return next();
  });

  const space = { sys: { type: 'Space', id: spaceId, version: 1 }, name: spaceId };
  // Tools ask who they are before they begin. The token belongs to no person.
  const user = { sys: { type: 'User', id: 'management', version: 1 }, firstName: 'Management' };
  app.get('/users/me', () =>
    json({ ...user, lastName: 'token', activated: true, confirmed: true }),
  );
  app.get(spacePath, () => json(space));
  app.get('/spaces', () => json(list([space], { total: 1, skip: 0, limit: 100 })));

  function serve<Within>(
    base: string,
    [method, path, handle, effect]: Route<Within>,
    enter: (scope: SpaceScope, request: Incoming) => Within | Promise<Within>,
    placeOf: (request: Incoming) => Place,
  ): void {
    app.on(method, base + path, async ({ req }: Context) => {
      const call = await readCall(req);
      if (effect === 'publishes') await outwaitPauses(service.read());
      const run = async (scope: SpaceScope): Promise<Reply> =>
        (await handle(await enter(asEditor(scope, req), req), call)) ?? undefined;
      const reply = await (method === 'GET' ? run(service.read()) : service.write(run));
      return respond(reply, req, placeOf(req));
    });
  }
  const nameIn = (request: Incoming): string => request.param('environment') ?? masterId;
  const inSpace = (request: Incoming): Place => ({ spaceId, host: door.urlOf(request).host });
  const inEnvironment = (request: Incoming): Place => ({
    ...inSpace(request),
    environment: nameIn(request),
  });

  for (const route of [
    ...environmentRoutes,
    ...apiKeyRoutes,
    ...webhookRoutes,
    ...schedulingRoutes,
    ...pauseRoutes,
  ]) {
    serve(spacePath, route, (scope) => scope, inSpace);
  }
  const environmentOf = (scope: SpaceScope, request: Incoming): Promise<Scope> =>
    service.enter(scope, nameIn(request));
  const releaseOf = async (space: SpaceScope, request: Incoming): Promise<ReleaseScope> => {
    const scope = await environmentOf(space, request);
    return within(scope, await scope.records.get('Release', request.param('release') ?? ''));
  };
  const routes = [
    ...assetHistoryRoutes,
    ...bulkActionRoutes,
    ...releaseRoutes,
    ...commentRoutes,
    ...contentRoutes,
    ...contentTypeRoutes,
    ...localeRoutes,
    searchRoute,
    ...tagRoutes,
    ...trashRoutes,
    ...uploadRoutes,
  ];
  for (const base of environmentPaths) {
    const inRelease = `${base}/releases/:release`;
    for (const route of routes) serve(base, route, environmentOf, inEnvironment);
    for (const route of [...releaseContentRoutes, searchRoute])
      serve(inRelease, route, releaseOf, inEnvironment);
    // These two move bytes, which must not happen while the database is locked.
    app.post(`${base}/uploads`, async ({ req }: Context) => {
      await service.enter(service.read(), nameIn(req));
      return respond(await receiveUpload(service, req.raw), req, inEnvironment(req));
    });
    for (const [path, enter] of [
      [base, environmentOf],
      [inRelease, releaseOf],
    ] as const) {
      app.put(`${path}/assets/:id/files/:locale/process`, async ({ req }) => {
        await processFile(service, {
          enter: (scope) => enter(asEditor(scope, req), req),
          id: req.param('id'),
          locale: req.param('locale'),
          version: sentVersion(req),
        });
        return new Response(null, { status: 204 });
      });
    }
  }
  return app;
}

function asEditor(scope: SpaceScope, request: Incoming): SpaceScope {
  const { id, name = '' } = Object.fromEntries(new URLSearchParams(request.header(editorHeader)));
  return id ? { ...scope, editor: { id, name } } : scope;
}

function json(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: { 'content-type': managementMediaType } });
}

function list(items: readonly unknown[], counts: Page['counts']): object {
  return { sys: { type: 'Array' }, ...counts, items };
}

function respond(reply: Reply, request: Incoming, place: Place): Response {
  if (!reply) return new Response(null, { status: 204 });
  const show = (resource: Resource): unknown =>
    selected(present(resource, place), request.query('select'));
  if (reply instanceof Page) {
    const { includes, errors = [] } = reply.linked ?? {};
    return json({
      ...list(reply.items.map(show), reply.counts),
      includes: includes && { Entry: includes.Entry.map(show), Asset: includes.Asset.map(show) },
      errors: errors.length > 0 ? errors : undefined,
    });
  }
  const isCreated = request.method !== 'GET' && reply.sys.version === 1;
  return json(show(reply), isCreated ? 201 : 200);
}
