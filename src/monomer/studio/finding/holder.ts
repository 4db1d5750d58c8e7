// The page that holds a block, and the way down to it.
import { formatTrail } from '../composer/trail';
import type { Studio } from '../context';
import {
  contentTypeIdOf,
  refOf,
  refsIn,
  statusOf,
  type Entity,
  type FieldAddress,
  type Page,
  type Ref,
} from '../data/entities';
import { isTemplate } from '../data/templates';
import { studioPaths } from '../navigation';
import { hasAddress, referenceTest, standsAlone } from '../store/parts';
import { readable } from '../data/space';
import type { Hit } from './hits';

const limits = { lookups: 12, linkers: 20 };

export interface Holder {
  page: Entity;
  trail: Ref[];
}

function isBlock(entity: Entity, { space }: Studio): boolean {
  return space.manifest.variants.some(({ type }) => type === contentTypeIdOf(entity));
}

export function mayBeHeld(entity: Entity, studio: Studio): boolean {
  const type = contentTypeIdOf(entity);
  if (type === undefined || hasAddress(type, studio.space)) return false;
  return isBlock(entity, studio) || !standsAlone(type, studio.space);
}

function rank({ sys }: Entity): number {
  return isTemplate(sys) ? 2 : Number(!sys.publishedVersion);
}

/**
 * The same for all of a site's entries at once, by id. A product or a menu is a holder here too, and
 * holds itself by an empty trail. What is left out is shown nowhere, as a deleted page's blocks are.
 */
export function holdersAmong(entries: readonly Entity[], studio: Studio): Map<string, Holder> {
  const { space } = studio;
  const open = new Map(
    entries.filter((each) => statusOf(each) !== 'archived').map((each) => [each.sys.id, each]),
  );
  const links = new Map(
    entries.map((each) => [each, refsIn(each.fields).filter(({ kind }) => kind === 'Entry')]),
  );
  const linked = new Set([...links.values()].flat().map(({ id }) => id));
  const isTop = (entity: Entity): boolean =>
    standsAlone(contentTypeIdOf(entity), space) ||
    (!linked.has(entity.sys.id) && !isBlock(entity, studio));
  const order = (entity: Entity): number => rank(entity) + (space.isPage(entity) ? 0 : 3);
  const tops = [...open.values()].filter(isTop).sort((one, other) => order(one) - order(other));

  const holders = new Map<string, Holder>();
  for (const page of tops) {
    const isReference = referenceTest(readable(page), space);
    const visit = (entity: Entity, trail: Ref[]): void => {
      if (holders.has(entity.sys.id)) return;
      holders.set(entity.sys.id, { page, trail });
      for (const ref of links.get(entity) ?? []) {
        const child = open.get(ref.id);
        if (child && !isReference(child)) visit(child, [...trail, ref]);
      }
    };
    visit(page, []);
  }
  return holders;
}

/** Opens a field inside its holder, where it can be seen in the page. */
export function addressOfField(address: FieldAddress, holder: Holder | undefined): string {
  if (!holder?.trail.length) return studioPaths.field(address);
  const open = new URLSearchParams({ open: formatTrail(holder.trail) });
  return `${studioPaths.field({ ...address, ...refOf(holder.page) })}&${open}`;
}

/** The nearest. Of several, a published one comes before a draft, and a template last. */
export async function findHolder(entity: Entity, studio: Studio): Promise<Holder | undefined> {
  if (!mayBeHeld(entity, studio)) return undefined;
  const { api, space } = studio;
  const ways = [[entity]];
  for (const [index, way] of ways.entries()) {
    const [top] = way;
    if (!top || index === limits.lookups) break;
    const query = {
      links_to_entry: top.sys.id,
      'sys.archivedAt[exists]': false,
      limit: limits.linkers,
    };
    const { items } = await api<Page<Entity>>('/entries', { query });
    const [page] = items
      .filter((each) => space.isPage(each) && !referenceTest(readable(each), space)(top))
      .sort((one, other) => rank(one) - rank(other));
    if (page) return { page, trail: way.map(refOf) };
    const isNew = ({ sys }: Entity): boolean => !ways.some(([known]) => known?.sys.id === sys.id);
    const inner = items.filter((each) => mayBeHeld(each, studio) && isNew(each));
    ways.push(...inner.map((each) => [each, ...way]));
  }
  return undefined;
}

/** Opens a hit in the language of its words, inside its page if it has one. */
export function addressOfHit(
  { entity, match }: Hit,
  holder: Holder | undefined,
  { space }: Studio,
): string {
  const query = new URLSearchParams();
  if (match && match.locale !== space.defaultLocale) query.set('locale', match.locale);
  if (holder) query.set('open', formatTrail(holder.trail));
  return studioPaths.edit(refOf(holder?.page ?? entity)) + (query.size > 0 ? `?${query}` : '');
}
