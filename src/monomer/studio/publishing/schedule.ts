// A schedule is a release of frozen copies with an action for it. Where there are no releases, and
// for those stored before there were, it is one action for each entry, which sends its draft.
import type { Release, ReleaseChange } from '../../shared/releases';
import type { Studio } from '../context';
import { readAll, type Api } from '../data/api';
import { keyOf, refOf, type Entity, type Fields, type Ref } from '../data/entities';
import { idGroups } from '../store/by-ids';
import type { Item } from '../store/draft';
import { partsOf } from '../store/parts';
import { isPending, loadTree } from '../store/tree';
import { differencesOf } from './differences';
import { localesMissing } from './locales';

export interface ScheduledAction {
  sys: { id: string; status: string; createdAt: string };
  action: 'publish' | 'unpublish';
  entity: { sys: { linkType: string; id: string } };
  scheduledFor: { datetime: string };
  /** Why it failed, as the body of an API error. */
  error?: unknown;
}

export interface Schedule {
  action: ScheduledAction;
  /** The entry or asset on which it was made. */
  rootId: string;
  frozen?: { releaseId: string; changes: ReadonlyMap<string, ReleaseChange<Entity>> };
}

export const actionsPath = '/scheduled_actions';

export function isWaiting({ action }: Schedule): boolean {
  return action.sys.status === 'scheduled';
}

/** The values of an item that a schedule would send, if it sends that item. */
export function scheduledFields({ frozen, rootId }: Schedule, item: Item): Fields | undefined {
  if (!frozen) return rootId === item.id ? item.fields : undefined;
  const copy = frozen.changes.get(keyOf(item))?.after;
  return copy && (copy.fields ?? {});
}

export async function readActions(
  api: Api,
  query: Record<string, string>,
): Promise<ScheduledAction[]> {
  const { items, pages } = await api<{ items: ScheduledAction[]; pages?: { next?: string } }>(
    actionsPath,
    { query },
  );
  const pageNext = new URLSearchParams(pages?.next?.split('?')[1]).get('pageNext');
  return pageNext ? [...items, ...(await readActions(api, { ...query, pageNext }))] : items;
}

/** The waiting and the failed ones. */
export async function actionsOf(api: Api, ids: readonly string[]): Promise<ScheduledAction[]> {
  const lists = idGroups(ids).map((group) =>
    readActions(api, { 'entity.sys.id[in]': group.join(), 'sys.status[in]': 'scheduled,failed' }),
  );
  return (await Promise.all(lists)).flat();
}

/** The open releases that hold any of these, pages' schedules among them. */
export async function releasesWith(
  { api, can }: Studio,
  ids: readonly string[],
): Promise<Release[]> {
  if (!can.releases) return [];
  const lists = idGroups(ids).map((group) =>
    readAll<Release>(api, '/releases', {
      'sys.status[in]': 'active',
      'entities.sys.id[in]': group.join(),
    }),
  );
  const found = (await Promise.all(lists)).flat();
  return [...new Map(found.map((release) => [release.sys.id, release])).values()];
}

/** The waiting and failed schedules that name any of these, the earliest first. */
export async function findSchedules(studio: Studio, refs: readonly Ref[]): Promise<Schedule[]> {
  const ids = refs.map(({ id }) => id);
  const releases = (await releasesWith(studio, ids)).filter(({ metadata }) => metadata?.schedules);
  const actions = await actionsOf(studio.api, [...ids, ...releases.map(({ sys }) => sys.id)]);
  const time = ({ scheduledFor }: ScheduledAction): number => Date.parse(scheduledFor.datetime);
  const schedules = actions
    .toSorted((one, other) => time(one) - time(other))
    .map(async (action): Promise<Schedule> => {
      const { id } = action.entity.sys;
      const rootId = releases.find(({ sys }) => sys.id === id)?.metadata?.schedules;
      if (!rootId) return { action, rootId: id };
      const { items } = await studio.api<{ items: ReleaseChange<Entity>[] }>(
        `/releases/${id}/changes`,
      );
      const changes = new Map(items.map((change) => [keyOf(refOf(change.after)), change]));
      return { action, rootId, frozen: { releaseId: id, changes } };
    });
  return Promise.all(schedules);
}

export function ownParts(target: Ref, { store, space }: Studio): Item[] {
  const root = store.get(target);
  return root ? partsOf(root, (ref) => store.get(ref), space).parts : [];
}

/** What is waiting for an entry, and what failed for it or a part and has not been made up for. */
export async function schedulesOf(studio: Studio, target: Ref): Promise<Schedule[]> {
  // A schedule that has run has changed their state.
  await loadTree(target, studio.store, studio.space, { refresh: true });
  const open = ownParts(target, studio).filter((item, index) => index === 0 || isPending(item));
  const found = await findSchedules(studio, open);
  const waiting = found.filter((each) => isWaiting(each) && each.rootId === target.id);
  const failed = found.filter(({ action, rootId, frozen }) => {
    const item = open.find(({ id }) => id === rootId);
    if (action.sys.status !== 'failed' || !item) return false;
    if (waiting.some((later) => later.action.action === action.action)) return false;
    // A frozen one is deleted when it is made up for. An action of an entry cannot be.
    const publishedAt = Date.parse(item.entity.sys.publishedAt ?? '');
    return Boolean(frozen) || !(Date.parse(action.scheduledFor.datetime) < publishedAt);
  });
  return [...waiting, ...failed.toReversed()];
}

/** The parts of an entry whose drafts are not what its frozen schedule will send. */
export function changedSince(schedule: Schedule, target: Ref, studio: Studio): Item[] {
  if (!schedule.frozen) return [];
  return ownParts(target, studio).filter((item) => {
    const copy = scheduledFields(schedule, item);
    if (!copy) return isPending(item);
    const missing = localesMissing(item.entity, studio.space);
    return differencesOf(item, copy, studio.space).some(
      ({ address, other }) => other !== undefined || !missing.includes(address.locale),
    );
  });
}
