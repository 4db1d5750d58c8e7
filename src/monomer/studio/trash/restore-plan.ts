// What bringing something back from the trash would meet.
import type { RestoreOutlook } from '../../shared/trash';
import { contentLimits } from '../../shared/content-limits';
import type { Studio } from '../context';
import { contentTypeIdOf, keyOf, refOf, refsIn, type Fields } from '../data/entities';
import { findTrashed, restoreTrashed, type TrashedItem } from '../data/trash';
import { findSlugProblem } from '../publishing/slug-problem';
import { itemOf } from '../releases/data';
import { mayEdit } from '../rights';
import { readByIds } from '../store/by-ids';
import type { Item } from '../store/draft';

const mostSuffixes = 50;

export interface RestorePlan {
  trashed: TrashedItem;
  outlook: RestoreOutlook;
  /** The addresses that other pages have taken, and the slugs that it gets in their place. */
  moved: { path: string; owner: string; slug: string }[];
  fields: Fields;
  /** What it links to, at any depth, that is in the trash too. */
  linked: TrashedItem[];
}

/** A draft with a page's slug would keep that page from being published. */
async function freeSlugs(
  { item: entity }: TrashedItem,
  isCopy: boolean,
  studio: Studio,
): Promise<Pick<RestorePlan, 'moved' | 'fields'>> {
  const { space } = studio;
  const field = space.manifest.site.routes[contentTypeIdOf(entity) ?? '']?.slugField;
  const moved: RestorePlan['moved'] = [];
  if (!field) return { moved, fields: {} };
  const slugs: Record<string, string> = {};
  const now = (): Item => {
    const { id, fields, ...item } = itemOf(entity);
    return {
      ...item,
      id: isCopy ? '' : id,
      fields: { ...fields, [field]: { ...fields[field], ...slugs } },
    };
  };
  for (const { code } of space.locales) {
    const clash = await findSlugProblem(studio, now(), code);
    if (clash?.name !== 'takenSlug') continue;
    const stem = String(space.valueOf(now(), field, code)).slice(0, contentLimits.symbolLength - 3);
    const place = entity.fields?.[field]?.[code] === undefined ? space.defaultLocale : code;
    for (let suffix = 2; suffix < mostSuffixes; suffix++) {
      slugs[place] = `${stem}-${suffix}`;
      if (!(await findSlugProblem(studio, now(), code))) break;
    }
    moved.push({ path: clash.path, owner: clash.owner, slug: slugs[place] ?? stem });
  }
  return { moved, fields: moved.length > 0 ? { [field]: slugs } : {} };
}

async function trashedUnder({ item }: TrashedItem, studio: Studio): Promise<TrashedItem[]> {
  const { api, space } = studio;
  const seen = new Set([keyOf(refOf(item))]);
  const found: TrashedItem[] = [];
  for (let level = [item]; level.length > 0;) {
    const links = level
      .flatMap(({ fields }) => refsIn(fields))
      .filter((ref) => seen.size < seen.add(keyOf(ref)).size);
    const present = await readByIds(api, links);
    const missing = links.filter(
      (ref) => !present.some((entity) => keyOf(refOf(entity)) === keyOf(ref)),
    );
    const trashed = (await findTrashed(api, missing)).filter(
      (each) =>
        !space.isPage(each.item) &&
        mayEdit(studio, each.item) &&
        (each.item.sys.type === 'Asset' || space.typeOf(each.item)),
    );
    found.push(...trashed);
    level = [
      ...present.filter((entity) => !space.isPage(entity)),
      ...trashed.map((each) => each.item),
    ];
  }
  return found;
}

export async function planRestore({ sys }: TrashedItem, studio: Studio): Promise<RestorePlan> {
  const { outlook, ...trashed } = await studio.api<TrashedItem & { outlook: RestoreOutlook }>(
    `/trash/${sys.id}`,
  );
  if (outlook.lacksType) return { trashed, outlook, moved: [], fields: {}, linked: [] };
  const [slugs, linked] = await Promise.all([
    freeSlugs(trashed, outlook.isIdTaken, studio),
    trashedUnder(trashed, studio),
  ]);
  return { trashed, outlook, ...slugs, linked };
}

/** The item itself comes last, so that after a failure it is still there to be tried again. */
export async function restorePlanned(
  { trashed, outlook, fields, linked }: RestorePlan,
  withLinked: boolean,
  { api, store }: Studio,
): Promise<Item> {
  const parts = withLinked
    ? await findTrashed(
        api,
        linked.map(({ item }) => refOf(item)),
      )
    : [];
  for (const part of parts) store.adopt(await restoreTrashed(api, part));
  return store.adopt(await restoreTrashed(api, trashed, { asCopy: outlook.isIdTaken, fields }));
}
