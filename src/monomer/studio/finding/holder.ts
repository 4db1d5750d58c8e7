// The page that holds a block, and the way down to it.
import { formatTrail } from '../composer/trail';
import type { Studio } from '../context';
import { contentTypeIdOf, refOf, type Entity, type Page, type Ref } from '../data/entities';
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

export function mayBeHeld(entity: Entity, { space }: Studio): boolean {
  const type = contentTypeIdOf(entity);
  const isBlock = space.manifest.variants.some((variant) => variant.type === type);
  return type !== undefined && !hasAddress(type, space) && (isBlock || !standsAlone(type, space));
}

/** The nearest. Of several, a published one comes before a draft, and a template last. */
export async function findHolder(entity: Entity, studio: Studio): Promise<Holder | undefined> {
  if (!mayBeHeld(entity, studio)) return undefined;
  const { api, space } = studio;
  const rank = ({ sys }: Entity): number => (isTemplate(sys) ? 2 : Number(!sys.publishedVersion));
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
