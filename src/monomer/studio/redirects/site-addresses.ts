// The site's redirects, and its addresses as visitors have them or as the editor's release will leave them.
import { sourcePath, type RouteTable } from '../../engine/routing/route-table';
import { routeTableOf } from '../../engine/routing/stored-routes';
import { releaseActions } from '../bulk/in-release';
import type { Studio } from '../context';
import { contentTypeIdOf, keyOf, refOf, refsIn, type Entity } from '../data/entities';
import { textOf } from '../fields/values';
import { localeOfPath } from '../../engine/paths';
import { routedEntries } from '../publishing/address-problems';

export interface StoredRedirect {
  entity: Entity;
  from: string;
  /** The path of its page, or else its address. Empty if it has neither. */
  to: string;
  isLive: boolean;
}

export interface SiteAddresses {
  /** The entries that `table` is made of. */
  live: Entity[];
  table: RouteTable;
  readAt: number;
  /** Drafts too, the last changed first. */
  redirects: StoredRedirect[];
}

export async function readAddresses(studio: Studio): Promise<SiteAddresses> {
  const { space, release } = studio;
  const { site } = space.manifest;
  const [drafts, published, actions] = await Promise.all([
    routedEntries('/entries', studio),
    release ? [] : routedEntries('/public/entries', studio),
    releaseActions(studio),
  ]);
  const willBeOut = (entity: Entity): boolean => {
    const action = actions.get(keyOf(refOf(entity)));
    return action ? action === 'publish' : Boolean(entity.sys.publishedVersion);
  };
  const live = release ? drafts.filter(willBeOut) : published;
  const table = routeTableOf(live, site, space.origin);
  const redirects = drafts
    .filter((entity) => contentTypeIdOf(entity) === site.redirectType)
    .sort((one, other) => other.sys.updatedAt.localeCompare(one.sys.updatedAt))
    .map((entity) => {
      const valueOf = (id: string): unknown => entity.fields?.[id]?.[space.defaultLocale];
      const typed = textOf(valueOf('from'));
      const from = sourcePath(typed) ?? typed;
      const paths = table.byId.get(refsIn(valueOf('to'))[0]?.id ?? '')?.paths;
      const page = paths?.get(localeOfPath(from, site).code) ?? [...(paths?.values() ?? [])][0];
      return { entity, from, to: page ?? textOf(valueOf('toUrl')), isLive: willBeOut(entity) };
    });
  return { live, table, redirects, readAt: Date.now() };
}
