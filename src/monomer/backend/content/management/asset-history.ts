// Not in the hosted API, which keeps snapshots of entries alone.
import type { Resource } from '../resources';
import type { Scope } from '../service';
import { withParent } from '../store/conditions';
import { cursorPage } from './lists';
import type { Call, Page, Route } from './route';

/** The asset as it was with each of its former files, and with no other file. The latest first. */
async function listFormerFiles({ records }: Scope, call: Call): Promise<Page> {
  const formers = await records.list('FormerFile', { where: withParent(call.id) });
  const snapshots = formers.flatMap(({ sys, locale, snapshot }): Resource[] => {
    if (!snapshot) return [];
    const fields = { ...snapshot.fields, file: { [locale]: snapshot.fields.file?.[locale] } };
    return [{ sys: { ...sys, type: 'Snapshot' }, snapshot: { ...snapshot, fields } }];
  });
  return cursorPage(
    snapshots.toSorted((one, other) => other.sys.createdAt.localeCompare(one.sys.createdAt)),
    call,
  );
}

export const assetHistoryRoutes: Route<Scope>[] = [
  ['GET', '/assets/:id/snapshots', listFormerFiles],
];
