// The routes of entries and assets.
import { notFound } from '../errors';
import type { ContentKind, Resource } from '../resources';
import type { Scope } from '../service';
import { sysSubjects, withIds, withParent } from '../store/conditions';
import { archive, publish, remove, unarchive, unpublish } from './lifecycle';
import { getMany, getOne, listPage } from './lists';
import { listReferences } from './references';
import type { Call, Page, Route } from './route';
import { patchEntry, saveContent } from './save-content';

function routesOf(kind: ContentKind, name: string): Route<Scope>[] {
  const one = `/${name}/:id`;
  return [
    ['GET', `/${name}`, getMany(kind)],
    ['GET', `/public/${name}`, getMany(kind, { stage: 'published' })],
    ['GET', one, getOne(kind)],
    ['POST', `/${name}`, (scope, call) => saveContent(scope, kind, call)],
    ['PUT', one, (scope, call) => saveContent(scope, kind, call)],
    ['DELETE', one, (scope, call) => remove(scope, kind, call)],
    ['PUT', `${one}/published`, (scope, call) => publish(scope, kind, call)],
    ['DELETE', `${one}/published`, (scope, call) => unpublish(scope, kind, call)],
    ['PUT', `${one}/archived`, (scope, call) => archive(scope, kind, call)],
    ['DELETE', `${one}/archived`, (scope, call) => unarchive(scope, kind, call)],
  ];
}

async function listSnapshots(scope: Scope, { id, query }: Call): Promise<Page> {
  await scope.records.get('Entry', id);
  return listPage(scope, 'Snapshot', query, {
    where: withParent(id),
    order: [{ subject: sysSubjects.publishedVersion, descending: true }],
  });
}

async function getSnapshot({ records }: Scope, { id, request }: Call): Promise<Resource> {
  const snapshotId = request.param('snapshot') ?? '';
  const [found] = await records.list('Snapshot', {
    where: { all: [withParent(id), withIds([snapshotId])] },
  });
  if (!found) throw notFound(`The snapshot "${snapshotId}"`);
  return found;
}

/** Not in the hosted API: it lets an export give back all that an import was given. */
function getImportExtras({ records }: Scope): Promise<Resource> {
  return records.get('ImportExtras', 'default');
}

export const contentRoutes: Route<Scope>[] = [
  ...routesOf('Entry', 'entries'),
  ...routesOf('Asset', 'assets'),
  ['PATCH', '/entries/:id', patchEntry],
  ['GET', '/entries/:id/references', listReferences],
  ['GET', '/entries/:id/snapshots', listSnapshots],
  ['GET', '/entries/:id/snapshots/:snapshot', getSnapshot],
  ['GET', '/import_extras', getImportExtras],
];
