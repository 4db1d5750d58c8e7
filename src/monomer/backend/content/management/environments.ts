import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { log } from '../../log';
import { loggedAsSettings } from '../audit';
import { ApiError, notFound, parseBody, refuseIfAny } from '../errors';
import { link, namedSchema, type Named, type Resource } from '../resources';
import type { SpaceScope } from '../service';
import { asItStands, emptyEnvironment, fillClone, withStatus } from '../store/cloning';
import { closeEnvironment, masterId, resolveEnvironment } from '../store/environments';
import { problemsIn } from '../values/model-checks';
import { checkVersionIfSent, savedSys } from '../versions';
import { announceAs } from '../webhooks/outbox';
import { getMany, getOne } from './lists';
import type { Call, Route } from './route';

const aliasSchema = z.object({ environment: z.object({ sys: z.object({ id: z.string() }) }) });

/** After this, a copy is answered as `queued`, since clients give a request a minute. */
const patienceMilliseconds = 45_000;

/** The task tells this copy or deletion from a later one of the same id. */
async function begin({ space }: SpaceScope, environment: Named): Promise<Named> {
  const begun = { ...environment, sys: { ...environment.sys, task: randomUUID() } };
  await space.put('Environment', begun);
  return begun;
}

/** Whether it ended in time. If not, it goes on. */
function awhile(work: Promise<void>): Promise<boolean> {
  work.catch((err: unknown) => log.error({ err }, 'An environment was not copied or deleted'));
  return Promise.race([work.then(() => true), sleep(patienceMilliseconds, false, { ref: false })]);
}

async function getEnvironment({ space }: SpaceScope, { id }: Call): Promise<Resource> {
  const alias = await space.find('EnvironmentAlias', id);
  if (!alias) return asItStands(await space.get('Environment', id));
  const target = await space.get('Environment', alias.environment.sys.id);
  return { ...target, sys: { ...target.sys, id, aliasedEnvironment: alias.environment } };
}

async function saveEnvironment(scope: SpaceScope, call: Call): Promise<Resource> {
  const { sql, space } = scope;
  const current = await space.find('Environment', call.id);
  const sys = savedSys('Environment', current, call);
  const { name = call.id } = parseBody(namedSchema.partial(), call.body ?? {});
  if (current) {
    await space.put('Environment', { sys, name });
    return { sys, name };
  }
  if (await space.find('EnvironmentAlias', call.id)) {
    throw new ApiError('BadRequest', `"${call.id}" is the id of an alias.`);
  }
  const sourceName = call.request.header('x-contentful-source-environment') ?? masterId;
  const source = await resolveEnvironment(sql, sourceName);
  if (!source) throw notFound(`The source environment "${sourceName}"`);
  const reply = withStatus({ sys, name }, 'queued');
  const clone = await begin(scope, reply);
  scope.later.push(async (database) => {
    const isReady = await awhile(fillClone(database, clone, source.environment));
    if (isReady) reply.sys = withStatus(reply, 'ready').sys;
  });
  return reply;
}

async function deleteEnvironment(scope: SpaceScope, { id, version }: Call): Promise<void> {
  const { sql, space } = scope;
  const environment = await space.get('Environment', id);
  checkVersionIfSent(environment, version);
  if (id === masterId) throw new ApiError('AccessDenied', 'master cannot be deleted.');
  const aliases = await space.list('EnvironmentAlias');
  const alias = aliases.find(({ environment }) => environment.sys.id === id);
  if (alias) throw new ApiError('BadRequest', `The alias "${alias.sys.id}" points at "${id}".`);
  await closeEnvironment(sql, id);
  const closed = await begin(scope, withStatus(environment, 'failed'));
  scope.later.push(async (database) => void (await awhile(emptyEnvironment(database, closed))));
}

/** An alias may take the name master, so that a release can replace it in one step. */
async function saveAlias(scope: SpaceScope, call: Call): Promise<Resource> {
  const { space } = scope;
  const current = await space.find('EnvironmentAlias', call.id);
  const sys = savedSys('EnvironmentAlias', current, call);
  const target = parseBody(aliasSchema, call.body).environment.sys.id;
  const ids = await space.ids('Environment');
  refuseIfAny(
    problemsIn([
      [
        !(await space.find('Environment', target).then((found) => found && !found.sys.task)),
        'notResolvable',
        ['environment'],
        `There is no environment "${target}".`,
      ],
      [
        call.id !== masterId && ids.includes(call.id),
        'taken',
        ['sys', 'id'],
        'An environment has this id.',
      ],
    ]),
  );
  const alias = { sys, environment: link('Environment', target) };
  await space.put('EnvironmentAlias', alias);
  await announceAs(scope, [call.id], 'change_target', alias);
  return alias;
}

async function deleteAlias(scope: SpaceScope, { id, version }: Call): Promise<void> {
  const alias = await scope.space.get('EnvironmentAlias', id);
  checkVersionIfSent(alias, version);
  await scope.space.remove('EnvironmentAlias', id);
  await announceAs(scope, [id], 'delete', alias);
}

export const environmentRoutes: Route<SpaceScope>[] = loggedAsSettings([
  ['GET', '/environments', getMany('Environment')],
  ['GET', '/environments/:id', getEnvironment],
  ['POST', '/environments', saveEnvironment],
  ['PUT', '/environments/:id', saveEnvironment],
  ['DELETE', '/environments/:id', deleteEnvironment],
  ['GET', '/environment_aliases', getMany('EnvironmentAlias')],
  ['GET', '/environment_aliases/:id', getOne('EnvironmentAlias')],
  ['PUT', '/environment_aliases/:id', saveAlias],
  ['DELETE', '/environment_aliases/:id', deleteAlias],
  // Roles come from imports and are kept for exports. They grant nothing here.
  ['GET', '/roles', getMany('Role')],
  ['GET', '/roles/:id', getOne('Role')],
]);
