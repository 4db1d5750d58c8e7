// The routes of the trash. The hosted API has none.
import { note } from '../audit';
import { notFound } from '../errors';
import type { Resources } from '../resources';
import type { Scope } from '../service';
import { among, latestFirst, trashedItemSubject, withIds } from '../store/conditions';
import { removeFromTrash, unexpired } from '../trash/keeping';
import { outlookOf, restore } from '../trash/restoring';
import { listPage } from './lists';
import type { Call, Page, Route } from './route';

async function waiting({ records }: Scope, id: string): Promise<Resources['Trashed']> {
  const [found] = await records.list('Trashed', { where: { all: [withIds([id]), unexpired()] } });
  if (!found) throw notFound(`The item "${id}" of the trash`);
  return found;
}

/** `item=Entry:a,Asset:b` finds what was deleted under those ids. */
function list(scope: Scope, { query }: Call): Promise<Page> {
  const items = query.getAll('item').map((name) => among(trashedItemSubject, name.split(',')));
  const others = new URLSearchParams([...query].filter(([name]) => name !== 'item'));
  const where = { all: [unexpired(), ...items] };
  return listPage(scope, 'Trashed', others, { where, order: latestFirst });
}

async function get(scope: Scope, { id }: Call): Promise<Resources['Trashed']> {
  const trashed = await waiting(scope, id);
  return { ...trashed, outlook: await outlookOf(scope, trashed) };
}

async function bringBack(scope: Scope, { id, body }: Call): Promise<Resources['Entry']> {
  return restore(scope, await waiting(scope, id), body);
}

async function erase(scope: Scope, { id }: Call): Promise<void> {
  const { item, name } = await waiting(scope, id);
  await removeFromTrash(scope.records, id);
  const subject = { kind: item.sys.type, id: item.sys.id, name };
  await note(scope, { action: 'deleted', subject, detail: 'From the trash' });
}

export const trashRoutes: Route<Scope>[] = [
  ['GET', '/trash', list],
  ['GET', '/trash/:id', get],
  ['DELETE', '/trash/:id', erase],
  ['POST', '/trash/:id/restore', bringBack],
];
