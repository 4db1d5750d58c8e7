// Makes, replaces and ends schedules.
import type { Studio } from '../context';
import { ApiError, type Api } from '../data/api';
import { entryRef, keyOf, linkTo, refsIn, type Ref } from '../data/entities';
import { readByIds } from '../store/by-ids';
import { treeOf } from '../store/tree';
import type { Plan } from './plan';
import { createRelease, deleteRelease, unarchived } from './plan-release';
import {
  actionsOf,
  actionsPath,
  findSchedules,
  isWaiting,
  type Schedule,
  type ScheduledAction,
} from './schedule';

export function timeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

function addAction(
  api: Api,
  entity: object,
  action: ScheduledAction['action'],
  time: Date,
): Promise<ScheduledAction> {
  const scheduledFor = { datetime: time.toISOString(), timezone: timeZone() };
  return api(actionsPath, { method: 'POST', body: { entity, action, scheduledFor } });
}

function cancelAction(api: Api, { sys }: ScheduledAction): Promise<unknown> {
  return api(`${actionsPath}/${sys.id}`, { method: 'DELETE' });
}

/** What an entry links to at any depth, in its draft or its published version. */
async function idsUnder(root: Ref, { api, store, space }: Studio): Promise<string[]> {
  const known = new Map<string, Ref>();
  for (let level: Ref[] = treeOf(root, store, space).items; level.length > 0;) {
    for (const ref of level) known.set(keyOf(ref), ref);
    const versions = await Promise.all([readByIds(api, level), readByIds(api, level, '/public')]);
    level = versions
      .flat()
      .filter((entity) => entity.sys.id === root.id || !space.isPage(entity))
      .flatMap(({ fields }) => refsIn(fields))
      .filter((ref) => !known.has(keyOf(ref)));
  }
  return [...known.values()].map(({ id }) => id).filter((id) => id !== root.id);
}

/** The actions that were made with an entry's own: one for each child, as another page may have one too. */
async function actionsWith(
  { action: own, rootId }: Schedule,
  studio: Studio,
): Promise<ScheduledAction[]> {
  if (own.action !== 'publish') return [own];
  const distance = ({ sys }: ScheduledAction): number =>
    Date.parse(own.sys.createdAt) - Date.parse(sys.createdAt);
  const together = (await actionsOf(studio.api, await idsUnder(entryRef(rootId), studio)))
    .filter(({ sys, action }) => sys.status === 'scheduled' && action === own.action)
    .filter(
      (each) => each.scheduledFor.datetime === own.scheduledFor.datetime && distance(each) >= 0,
    )
    .toSorted((one, other) => distance(other) - distance(one));
  return [...new Map(together.map((each) => [each.entity.sys.id, each])).values(), own];
}

/** Finds all that these schedules consist of, and gives the function that ends them. */
export async function endOf(
  schedules: readonly Schedule[],
  studio: Studio,
): Promise<() => Promise<void>> {
  const plain = schedules.filter((each) => !each.frozen && isWaiting(each));
  const actions = (await Promise.all(plain.map((each) => actionsWith(each, studio)))).flat();
  return async () => {
    for (const { frozen } of schedules)
      if (frozen) await deleteRelease(studio.api, frozen.releaseId);
    for (const action of new Map(actions.map((each) => [each.sys.id, each])).values()) {
      await cancelAction(studio.api, action);
    }
  };
}

export async function cancelSchedules(
  schedules: readonly Schedule[],
  studio: Studio,
): Promise<void> {
  const end = await endOf(schedules, studio);
  await end();
}

/** Those made on this very entry or asset. */
export async function ownSchedules(
  ref: Ref,
  studio: Studio,
  action?: ScheduledAction['action'],
): Promise<Schedule[]> {
  const found = await findSchedules(studio, [ref]);
  return found.filter(
    (each) => each.rootId === ref.id && (!action || each.action.action === action),
  );
}

async function freeze(plan: Plan, time: Date, studio: Studio): Promise<void> {
  const { id, version } = (await createRelease(plan, studio, { schedules: plan.root.id })).sys;
  try {
    await addAction(
      studio.api,
      { sys: { type: 'Link', linkType: 'Release', id, version } },
      'publish',
      time,
    );
  } catch (error) {
    await Promise.allSettled([deleteRelease(studio.api, id)]);
    throw error;
  }
}

/** Schedules all of them, in order, or none. */
async function scheduleEach({ steps }: Plan, time: Date, studio: Studio): Promise<void> {
  const { api, store } = studio;
  await store.load(
    steps.map(({ item }) => item),
    { refresh: true },
  );
  if (steps.some(({ item }) => store.get(item)?.entity.sys.version !== item.entity.sys.version)) {
    throw new ApiError(409);
  }
  const made: ScheduledAction[] = [];
  try {
    for (const { item } of await unarchived(steps, studio)) {
      made.push(await addAction(api, linkTo(item), 'publish', time));
    }
  } catch (error) {
    await Promise.allSettled(made.map((each) => cancelAction(api, each)));
    throw error;
  }
}

/** The old schedule stands until the new one does. */
export async function schedulePlan(plan: Plan, time: Date, studio: Studio): Promise<void> {
  const endOld = await endOf(await ownSchedules(plan.root, studio, 'publish'), studio);
  await (studio.can.releases ? freeze : scheduleEach)(plan, time, studio);
  await endOld();
}

export async function scheduleUnpublish(ref: Ref, time: Date, studio: Studio): Promise<void> {
  const endOld = await endOf(await ownSchedules(ref, studio, 'unpublish'), studio);
  await addAction(studio.api, linkTo(ref), 'unpublish', time);
  await endOld();
}
