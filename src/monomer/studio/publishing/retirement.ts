// What taking down an entry with an address leaves behind, and the redirects that mend it.
import pMap from 'p-map';
import { encodePath, homePath, joinPath, localeOfPath } from '../../engine/paths';
import { automaticPrefix, type RouteTable } from '../../engine/routing/route-table';
import { routeTableOf } from '../../engine/routing/stored-routes';
import { allowedContentTypes } from '../../shared/content-type';
import { newId } from '../composer/blocks/new-entries';
import type { Studio } from '../context';
import {
  entryRef,
  linkTo,
  pathOf,
  refsIn,
  type Entity,
  type Page,
  type Ref,
} from '../data/entities';
import { valueText } from '../fields/value-text';
import type { Item } from '../store/draft';
import { findTypedLinks, ownPaths, pathsTo } from '../usage/typed-links';
import { routedEntries } from './address-problems';

const limits = { mentions: 50, concurrency: 3 };

export interface Retirement {
  table: RouteTable;
  paths: string[];
  /** The entries in which someone typed one of its addresses, present or earlier. */
  typedIn: Entity[];
  /** Other entries that have its name in a text. */
  namedIn: Entity[];
  /** The page above it, such as a product's listing. */
  parent?: Ref;
  home?: Ref;
}

/** The content types that a redirect may lead to. */
export function successorTypes({ space }: Studio): string[] {
  const { redirectType, routes, templates } = space.manifest.site;
  const field = space.typeById(redirectType)?.fields.find(({ id }) => id === 'to');
  const allowed = field ? allowedContentTypes(field) : [];
  return Object.keys({ ...routes, ...templates }).filter(
    (type) => field && (allowed.length === 0 || allowed.includes(type)),
  );
}

async function findMentions(item: Item, { api, space }: Studio): Promise<Entity[]> {
  const name = space.titleOf(item);
  // A page's title, such as "Contact", is an everyday word.
  if (!name || space.isPage(item.entity)) return [];
  const query = { query: name, limit: limits.mentions };
  const { items } = await api<Page<Entity>>('/entries', { query });
  // What links to it is listed as such.
  return items.filter(
    ({ fields = {} }) =>
      !refsIn(fields).some(({ id }) => id === item.id) &&
      Object.values(fields).some((values = {}) => valueText(Object.values(values)).includes(name)),
  );
}

export async function liveRoutes(studio: Studio): Promise<RouteTable> {
  const { manifest, origin } = studio.space;
  return routeTableOf(await routedEntries('/public/entries', studio), manifest.site, origin);
}

export async function planRetirement(
  item: Item,
  studio: Studio,
  known?: RouteTable,
): Promise<Retirement> {
  const { site } = studio.space.manifest;
  const table = known ?? (await liveRoutes(studio));
  const paths = ownPaths(item.id, table);
  const [links, mentions] = await Promise.all([
    findTypedLinks(pathsTo(item.id, table), studio),
    findMentions(item, studio),
  ]);
  const isOther = ({ sys }: Entity): boolean => sys.id !== item.id && !sys.archivedAt;
  const typedIn = [...new Set(links.map(({ entry }) => entry))].filter(isOther);
  const pageAt = (path: string): Ref | undefined => {
    const { id, contentType = '' } = table.byPath.get(path) ?? {};
    const isFit = id && id !== item.id && successorTypes(studio).includes(contentType);
    return isFit ? entryRef(id) : undefined;
  };
  const [first = '/'] = paths;
  const home = homePath(localeOfPath(first, site).code, site);
  const above = joinPath(...first.split('/').slice(0, -1));
  return {
    table,
    paths,
    typedIn,
    namedIn: mentions.filter(
      (entry) => isOther(entry) && !typedIn.some(({ sys }) => sys.id === entry.sys.id),
    ),
    parent: above === home ? undefined : pageAt(above),
    home: pageAt(home),
  };
}

/**
 * Drafts the redirects to a successor. They wait while the entry is published, and its earlier
 * addresses still prefer it, so publishing it again takes all of this back.
 */
export async function draftRedirects(
  retired: Ref,
  successor: Ref,
  { table, paths }: Retirement,
  { api, space, store }: Studio,
): Promise<Item[]> {
  const { site } = space.manifest;
  const value = (own: unknown): Record<string, unknown> => ({ [space.defaultLocale]: own });
  const isEntrys = (id?: string): id is string => id !== undefined && !table.byId.has(id);
  const own = paths.map((path) => {
    const known = table.redirects.get(path)?.id;
    const id = isEntrys(known) ? known : automaticPrefix + newId();
    return { id, fields: { from: value(path), to: value(linkTo(successor)) } };
  });
  const earlier = [...table.redirects.values()]
    .filter(({ id, from, toId }) => isEntrys(id) && toId === retired.id && !paths.includes(from))
    .map(({ id, from }) => {
      const locale = localeOfPath(from, site);
      const path = paths.find((each) => localeOfPath(each, site) === locale) ?? paths[0] ?? '/';
      const fields = { from: value(from), to: value(linkTo(retired)) };
      return { id, fields: { ...fields, toUrl: value(encodePath(path)) } };
    });

  const redirects = [...own, ...earlier];
  await store.load(
    redirects.map(({ id }) => entryRef(id)),
    { refresh: true },
  );
  const save = async ({ id, fields }: (typeof redirects)[number]): Promise<Item> => {
    const stored = store.get(entryRef(id));
    const entity = await api<Entity>(pathOf(entryRef(id)), {
      method: 'PUT',
      contentTypeId: site.redirectType,
      version: stored?.entity.sys.version,
      body: { fields: { ...stored?.fields, ...fields } },
    });
    return store.adopt(entity);
  };
  return pMap(redirects, save, { concurrency: limits.concurrency });
}
