// The site's menus as they are now, and the places in them that can take a page.
import type { MenuConfig } from '../../engine/site-config';
import { allowedContentTypes, maxSize } from '../../shared/content-type';
import type { Studio } from '../context';
import {
  contentTypeIdOf,
  refsIn,
  statusOf,
  type Entity,
  type Page,
  type Ref,
} from '../data/entities';
import type { Item } from '../store/draft';
import { loadTree } from '../store/tree';

/** One list of items: a menu's own, or an item's submenu. */
export interface Spot {
  /** Absent, the menu has no entry yet. */
  holder: Item | undefined;
  field: string;
  /** Of the item whose submenu it is. */
  label?: string | undefined;
  obstacle?: 'full' | 'unpublished' | 'changed' | undefined;
}

export interface SiteMenu {
  config: MenuConfig;
  type: string;
  /** The menu's own list comes first. */
  spots: [Spot, ...Spot[]];
  hasPage: boolean;
}

function partsOf({ list }: MenuConfig): Record<'type' | 'field', string> {
  const [type = '', field = ''] = list.split('.');
  return { type, field };
}

/** Those whose items can lead to this entry, and that this editor may change. */
export function menusFor(page: Entity, { space, rights }: Studio): MenuConfig[] {
  const { menus = [], routes, templates } = space.manifest.site;
  const pageType = contentTypeIdOf(page) ?? '';
  const route = routes[pageType] ?? templates?.[pageType];
  if (!route || route.isPrivate) return [];
  return menus.filter((config) => {
    const link = space.typeById(config.item.type)?.fields.find(({ id }) => id === config.item.page);
    const allowed = link && allowedContentTypes(link);
    const takesPage = allowed && (allowed.length === 0 || allowed.includes(pageType));
    return (
      takesPage &&
      [config.item.type, partsOf(config).type].every((type) => rights.may('edit', type))
    );
  });
}

function spotOf(holder: Item | undefined, field: string, { space, can, release }: Studio): Spot {
  if (!holder) return { holder, field };
  const rules = space.typeOf(holder.entity)?.fields.find(({ id }) => id === field)?.validations;
  const status = statusOf(holder.entity);
  const obstacles = [
    refsIn(space.valueOf(holder, field)).length >= (maxSize(rules) ?? Infinity) && 'full',
    status === 'draft' && !(release && holder.entity.sys.release) && 'unpublished',
    // Without releases, the other changes could not stay behind.
    status === 'changed' && !can.releases && 'changed',
  ] as const;
  return { holder, field, obstacle: obstacles.find((each) => each !== false) };
}

export async function readMenu(config: MenuConfig, page: Ref, studio: Studio): Promise<SiteMenu> {
  const { api, store, space } = studio;
  const { type, field } = partsOf(config);
  const where = Object.entries(config.where ?? {}).map(
    ([id, value]) => [`fields.${id}`, value] as const,
  );
  const query = {
    ...Object.fromEntries(where),
    content_type: type,
    'sys.archivedAt[exists]': false,
    order: 'sys.firstPublishedAt',
    limit: 1,
  };
  const [entity] = (await api<Page<Entity>>('/entries', { query })).items;
  const holder = entity && store.adopt(entity);
  if (holder) await loadTree(holder, store, space, { refresh: true });

  const { submenu = '', label, page: link } = config.item;
  const itemsIn = (owner: Item | undefined, list: string): Item[] =>
    refsIn(owner && space.valueOf(owner, list)).flatMap((ref) => store.get(ref) ?? []);
  const top = itemsIn(holder, field);
  const all = new Set(top);
  for (const item of all) for (const inner of itemsIn(item, submenu)) all.add(inner);
  const groups = top
    .filter((item) => item.entity.sys.publishedVersion && itemsIn(item, submenu).length > 0)
    .map((item) => {
      const words = space.valueOf(item, label);
      const [target] = itemsIn(item, link);
      return {
        ...spotOf(item, submenu, studio),
        label: typeof words === 'string' ? words : target && space.titleOf(target),
      };
    });
  return {
    config,
    type,
    spots: [spotOf(holder, field, studio), ...groups],
    hasPage: [...all].some((item) => refsIn(item.fields[link]).some(({ id }) => id === page.id)),
  };
}

/** Under which it is remembered whether any item leads to a page. */
export function menuItemsKey({ id }: Ref): string {
  return `menu items of ${id}`;
}
