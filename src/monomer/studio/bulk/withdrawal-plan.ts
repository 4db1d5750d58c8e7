// What unpublishing, archiving or deleting several things would leave behind.
import { homePath } from '../../engine/paths';
import type { RouteTable } from '../../engine/routing/route-table';
import type { Studio } from '../context';
import { contentTypeIdOf, keyOf, refOf, statusOf, type Entity, type Ref } from '../data/entities';
import {
  liveRoutes,
  planRetirement,
  successorTypes,
  type Retirement,
} from '../publishing/retirement';
import type { Schedule } from '../publishing/schedule';
import { findSchedules, isWaiting } from '../publishing/schedule';
import type { Withdrawal } from '../publishing/withdraw-dialog';
import { mayEdit, mustPropose, rightsTypeOf } from '../rights';
import { readByIds } from '../store/by-ids';
import type { Item } from '../store/draft';
import { hasAddress } from '../store/parts';
import { findLinkers, findUsage, type Usage } from '../usage/usage';
import { latestItems, mapItems } from './each-item';
import type { Skip } from './skips';

interface Examined {
  item: Item;
  skip?: Skip | undefined;
  usage?: Usage;
  /** The entries that link to it, in their drafts or in what visitors have. */
  linkers: Entity[];
  retirement?: Retirement | undefined;
}

export interface Survey {
  withdrawal: Withdrawal;
  proposes: boolean;
  examined: Examined[];
  schedules: Schedule[];
  table?: RouteTable | undefined;
}

export interface Wishes {
  /** What others still show goes too. */
  withUsed: boolean;
  /** Unset, those are redirected that have a page above them. */
  redirects?: boolean;
  successor?: Ref;
}

export interface WithdrawalRow extends Examined {
  /** The page that its addresses will lead to. */
  successor?: Ref | undefined;
}

export function isLive({ entity }: Item): boolean {
  return Boolean(entity.sys.publishedVersion);
}

function skipOf(
  item: Item,
  { withdrawal, proposes }: Pick<Survey, 'withdrawal' | 'proposes'>,
  studio: Studio,
): Skip | undefined {
  const { entity } = item;
  const { rights, can, release } = studio;
  if (withdrawal === 'unpublish') {
    if (!isLive(item)) return 'notPublished';
    if (!mayEdit(studio, entity)) return 'notYours';
    if (release || !mustPropose(studio, entity)) return undefined;
    if (!can.releases) return 'notYours';
    return proposes ? undefined : 'needsRelease';
  }
  if (withdrawal === 'archive' && statusOf(entity) === 'archived') return 'archived';
  if (!rights.may(entity.sys.firstPublishedAt ? 'publish' : 'edit', rightsTypeOf(entity)))
    return 'notYours';
  return isLive(item) && mustPropose(studio, entity) ? 'needsUnpublishing' : undefined;
}

/** A link that a draft has dropped is still on the site. */
async function liveLinkers({ kind, id }: Ref, { api }: Studio): Promise<Entity[]> {
  const through: Studio['api'] = (path, options) => api(`/public${path}`, options);
  const { items } = await findLinkers(through, { kind, id });
  return readByIds(api, items.map(refOf));
}

export async function survey(
  refs: readonly Ref[],
  withdrawal: Withdrawal,
  studio: Studio,
): Promise<Survey> {
  const { space, release } = studio;
  const { site } = space.manifest;
  const items = await latestItems(refs, studio);
  const proposes =
    withdrawal === 'unpublish' &&
    !release &&
    items.every(({ entity }) => mustPropose(studio, entity));
  const isRouted = (item: Item): boolean =>
    isLive(item) && hasAddress(contentTypeIdOf(item.entity), space);
  const table = items.some(isRouted) ? await liveRoutes(studio) : undefined;

  const examined = await mapItems(items, async (item): Promise<Examined> => {
    const isHome = site.locales.some(
      ({ code }) => table?.byPath.get(homePath(code, site))?.id === item.id,
    );
    const skip = skipOf(item, { withdrawal, proposes }, studio) ?? (isHome ? 'home' : undefined);
    if (skip) return { item, skip, linkers: [] };
    const [usage, live, retirement] = await Promise.all([
      findUsage(studio, item),
      isLive(item) && !release ? liveLinkers(item, studio) : [],
      isRouted(item) ? planRetirement(item, studio, table) : undefined,
    ]);
    const linkers = new Map([...usage.parents, ...live].map((entity) => [entity.sys.id, entity]));
    return {
      item,
      usage,
      retirement,
      linkers: [...linkers.values()].filter(({ sys }) => !sys.archivedAt),
    };
  });
  const schedules =
    release || proposes ? [] : (await findSchedules(studio, items)).filter(isWaiting);
  return { withdrawal, proposes, examined, schedules, table };
}

export function mayRedirect({ proposes }: Survey, studio: Studio): boolean {
  const right = proposes || studio.release ? 'edit' : 'publish';
  return (
    successorTypes(studio).length > 0 &&
    studio.rights.may(right, studio.space.manifest.site.redirectType)
  );
}

/** What goes and what stays. An item that stays may keep others, so this repeats until it settles. */
export function decide(found: Survey, wishes: Wishes, studio: Studio): WithdrawalRow[] {
  const { space } = studio;
  const isPossible = mayRedirect(found, studio);
  let rows: WithdrawalRow[] = found.examined;
  for (;;) {
    const leaving = new Set(rows.filter(({ skip }) => !skip).map(({ item }) => keyOf(item)));
    const stays = (entity: Entity): boolean => !leaving.has(keyOf(refOf(entity)));
    const isFit = (page?: Ref): boolean =>
      page !== undefined &&
      !leaving.has(keyOf(page)) &&
      Boolean(found.table?.byId.get(page.id)?.paths.size);

    rows = rows.map((row): WithdrawalRow => {
      const { item, linkers, retirement, usage } = row;
      if (row.skip) return row;
      // A link to a page is only left out, and a redirect takes its visitors on.
      const isShown = usage?.isEverywhere === true || linkers.some(stays);
      if (isShown && !space.isPage(item.entity) && !wishes.withUsed)
        return { ...row, skip: 'inUse', successor: undefined };
      if (!retirement) return row;
      const isNeeded = retirement.typedIn.some(stays);
      const isWanted = isNeeded || (wishes.redirects ?? isFit(retirement.parent));
      const { parent, home, paths } = retirement;
      const successor =
        isPossible && isWanted && paths.length > 0
          ? [wishes.successor, parent, home].find(isFit)
          : undefined;
      return { ...row, successor, skip: isNeeded && !successor ? 'typedLinks' : undefined };
    });
    if (rows.filter(({ skip }) => !skip).length === leaving.size) return rows;
  }
}
