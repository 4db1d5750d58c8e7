// What an export lacks of a whole site: redirects, and perhaps menus or a page to compose.
import type { RouteTable } from '../../../src/monomer/engine/routing/route-table';
import { addressedTypes, type SiteConfig } from '../../../src/monomer/engine/site-config';
import { deliveredFields } from '../../../src/monomer/shared/content-type';
import { upperFirst } from '../../../src/monomer/shared/graphql-names';
import { namesake } from '../names';
import { firstItems } from './first-menus';
import { navigationOf, type Holding, type Navigation } from './navigation';
import { link, seedEntry, spaceWith } from './seed-entries';
import { menuItemType, menusOf, pageTypes, redirectType, settingsType } from './site-model';
import type { Space } from './space';

export interface Additions {
  /** The new types and entries alone. */
  space: Space;
  /** The export with them. */
  whole: Space;
  /** The export, with the new types that need a view. */
  shown: Space;
  config: Partial<SiteConfig>;
  navigation: Navigation;
}

function joined(one: Space, other: Space): Space {
  return {
    ...one,
    contentTypes: [...one.contentTypes, ...other.contentTypes],
    editorInterfaces: [...one.editorInterfaces, ...other.editorInterfaces],
    entries: [...one.entries, ...other.entries],
  };
}

/** An id that no type of the export has, also not once GraphQL has spelt it. */
function freeTypeId({ contentTypes }: Space, wanted: string): string {
  let id = wanted;
  while (namesake(id, contentTypes))
    id = id === wanted && !/^site/.test(id) ? `site${upperFirst(id)}` : `own${upperFirst(id)}`;
  return id;
}

function menuEntries(
  exported: Space,
  table: RouteTable,
  ids: { item: string; settings: string },
  without: readonly string[],
): Space['entries'] {
  const [{ code }] = table.config.locales;
  const free = (id: string): string =>
    exported.entries.some(({ sys }) => sys.id === id) ? free(`${id}-1`) : id;
  const items = firstItems(exported, table).map(({ fields, isSmallPrint }, at) => ({
    entry: seedEntry(free(`menu-item-${at + 1}`), ids.item, fields),
    isSmallPrint,
  }));
  const menu = (among: typeof items): Record<string, unknown> => ({
    [code]: among.map(({ entry }) => link(entry.sys.id)),
  });
  const fields = Object.entries({
    name: { [code]: 'Header and footer' },
    headerMenu: menu(items.filter(({ isSmallPrint }) => !isSmallPrint)),
    footerMenu: menu(items),
  }).filter(([id]) => !without.includes(id));
  return [
    ...items.map(({ entry }) => entry),
    seedEntry(free('site-settings'), ids.settings, Object.fromEntries(fields)),
  ];
}

export function additionsTo(exported: Space, table: RouteTable): Additions {
  const { config } = table;
  const free = (wanted: string): string => freeTypeId(exported, wanted);
  const redirects = exported.contentTypes.find((type) =>
    ['from', 'to', 'toUrl'].every((id) => deliveredFields(type).some((field) => field.id === id)),
  );
  const ids = {
    page: free('page'),
    item: free('menuItem'),
    settings: free('siteSettings'),
    redirect: redirects?.sys.id ?? free('redirect'),
  };

  const hasPages = Object.values(config.routes).some(
    ({ slugField, blockFields }) => slugField && blockFields.length > 0,
  );
  const composing = hasPages ? [] : pageTypes(ids.page, free('textSection'));
  const page = {
    slugField: 'slug',
    ...(!table.byPath.has('/') && { homeSlug: 'home' }),
    blockFields: ['blocks'],
    title: ['title'],
    description: ['seoDescription'],
  };
  const routes = { ...config.routes, ...(!hasPages && { [ids.page]: page }) };

  const found = navigationOf(exported, Object.keys(addressedTypes(config)));
  const has = {
    headerMenu: found.header.length > 0 || found.looseItems,
    footerMenu: found.footer.length > 0,
    logo: found.logo,
    footerText: found.note,
  };
  const without = Object.entries(has).flatMap(([id, isThere]) => (isThere ? id : []));
  const needsMenus = !has.headerMenu || !has.footerMenu;
  const menus = needsMenus
    ? [
        menuItemType(ids.item, Object.keys({ ...routes, ...config.templates })),
        settingsType(ids.settings, ids.item, without),
      ]
    : [];
  const space = {
    ...spaceWith(
      [...composing, ...menus, ...(redirects ? [] : [redirectType(ids.redirect)])],
      exported.locales,
    ),
    entries: needsMenus ? menuEntries(exported, table, ids, without) : [],
  };

  const [type, entry] = [
    space.contentTypes.find(({ sys }) => sys.id === ids.settings),
    space.entries.at(-1),
  ];
  const holding = (id: string): Holding[] => {
    const fields = type?.fields.filter((field) => field.id === id) ?? [];
    return type && entry && fields.length > 0 ? [{ type, entry, fields }] : [];
  };
  return {
    space,
    whole: joined(exported, space),
    shown: joined(exported, spaceWith(composing, exported.locales)),
    config: {
      routes,
      redirectType: ids.redirect,
      ...(needsMenus && { menus: menusOf(ids.settings, ids.item, without) }),
      ...(needsMenus && { urlFields: [...(config.urlFields ?? []), `${ids.item}.url`] }),
    },
    navigation: {
      ...found,
      header: [...found.header, ...holding('headerMenu')],
      footer: [...found.footer, ...holding('footerMenu')],
      logo: found.logo ?? holding('logo')[0],
      note: found.note ?? holding('footerText')[0],
    },
  };
}
