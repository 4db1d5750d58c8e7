// Publishes several things by the rules of the publish dialog: one plan for each, sent as one.
import { releaseLimits } from '../../shared/releases';
import type { Studio } from '../context';
import { keyOf, statusOf, type Ref } from '../data/entities';
import { isTemplate } from '../data/templates';
import { findClashes } from '../publishing/address-clashes';
import { defaultChoices, planPublish, type Plan } from '../publishing/plan';
import type { Problem } from '../publishing/problems';
import { endOf } from '../publishing/scheduling';
import type { Step } from '../publishing/steps';
import { mayEdit, mustPropose, rightsTypeOf } from '../rights';
import type { Item } from '../store/draft';
import { partsOf } from '../store/parts';
import { loadTree } from '../store/tree';
import { forEachItem, latestItems, mapItems, type Outcome } from './each-item';
import { mark, releaseActions, undoableInRelease } from './in-release';
import { proposeParcel, revertOf, sendParcel } from './parcel';
import type { Skip } from './skips';

export interface PublishRow {
  item: Item;
  skip?: Skip | undefined;
  plan?: Plan;
  problems?: Problem[];
}

export interface ManyPlan {
  rows: PublishRow[];
  /** Each item once. */
  steps: Step[];
  proposes: boolean;
  /** The most items that go at once, if there are more. */
  exceededLimit?: number | undefined;
}

function stepsOf(rows: readonly PublishRow[]): Step[] {
  const all = rows.flatMap(({ skip, plan }) => (skip ? [] : (plan?.steps ?? [])));
  // Where two pages send one block in different measure, only the lesser was agreed to by both.
  const isLesser = ({ isPartial, locales }: Step): boolean => isPartial || locales !== undefined;
  return [
    ...new Map([...all, ...all.filter(isLesser)].map((step) => [keyOf(step.item), step])).values(),
  ];
}

function skipOf({ entity }: Item): Skip | undefined {
  if (isTemplate(entity.sys)) return 'template';
  return statusOf(entity) === 'archived' ? 'archived' : undefined;
}

async function rowOf(item: Item, proposes: boolean, studio: Studio): Promise<PublishRow> {
  const skip = skipOf(item);
  if (skip) return { item, skip };
  if (mustPropose(studio, item.entity)) {
    const may = studio.can.releases && studio.rights.mayPropose(rightsTypeOf(item.entity));
    if (!may || !proposes) return { item, skip: may ? 'needsRelease' : 'notYours' };
  }
  const plan = await planPublish(item, studio, defaultChoices);
  const { steps, problems } = plan;
  if (steps.length === 0) return { item, skip: 'upToDate' };
  if (problems.length > 0) return { item, skip: 'problems', problems };
  // An undo could not bring a schedule back.
  const isScheduled = plan.scheduled === 'all' || plan.scheduled === 'mixed';
  return { item: plan.root, plan, skip: isScheduled ? 'scheduled' : undefined };
}

async function rowsInRelease(items: readonly Item[], studio: Studio): Promise<PublishRow[]> {
  const actions = await releaseActions(studio);
  return items.map((item) => {
    const isOut = actions.get(keyOf(item)) === 'publish' || statusOf(item.entity) !== 'draft';
    const skip = mayEdit(studio, item.entity) ? skipOf(item) : 'notYours';
    return { item, skip: skip ?? (isOut ? 'inRelease' : undefined) };
  });
}

export async function planMany(refs: readonly Ref[], studio: Studio): Promise<ManyPlan> {
  const items = await latestItems(refs, studio);
  if (studio.release)
    return { rows: await rowsInRelease(items, studio), steps: [], proposes: false };
  const proposes = items.every(({ entity }) => mustPropose(studio, entity));
  const alone = await mapItems(items, (item) => rowOf(item, proposes, studio));
  // Each plan has seen only the addresses that are in use now.
  const clashes = await findClashes(stepsOf(alone), studio);
  const rows = alone.map((row): PublishRow => {
    const problems = clashes.filter(({ item }) =>
      row.plan?.steps.some((step) => keyOf(step.item) === keyOf(item)),
    );
    return problems.length > 0 ? { item: row.item, skip: 'problems', problems } : row;
  });
  const steps = stepsOf(rows);
  const limit = studio.can.releases ? releaseLimits.items : releaseLimits.bulkItems;
  return { rows, steps, proposes, exceededLimit: steps.length > limit ? limit : undefined };
}

async function include(roots: readonly Item[], studio: Studio): Promise<Outcome> {
  const { store, space } = studio;
  await mapItems(roots, (root) => loadTree(root, store, space, { refresh: true }));
  const parts = roots.flatMap((root) => partsOf(root, (ref) => store.get(ref), space).parts);
  const due = new Map(
    parts.filter(({ entity }) => statusOf(entity) === 'draft').map((part) => [keyOf(part), part]),
  );
  const refs = [...due.values()];
  const undo = await undoableInRelease(refs, studio, () =>
    mapItems(refs, (ref) => mark(ref, 'publish', studio)),
  );
  return { count: roots.length, undo };
}

/** Without releases, an earlier version cannot be published again. */
export function canUndoPublish({ steps }: ManyPlan, { can }: Studio): boolean {
  return can.releases || steps.every(({ live }) => !live);
}

export async function publishMany(
  plan: ManyPlan,
  titles: Record<'done' | 'undone', string>,
  studio: Studio,
): Promise<Outcome> {
  const going = plan.rows.filter(({ skip }) => !skip);
  const roots = going.map(({ item }) => item);
  const { length: count } = roots;
  if (studio.release) return include(roots, studio);
  const parcel = { title: titles.done, steps: plan.steps, withdrawn: [] };
  if (plan.proposes) return { count, proposal: await proposeParcel(parcel, studio) };

  const settle = await endOf(
    going.flatMap((row) => row.plan?.superseded ?? []),
    studio,
  );
  const release = await sendParcel(parcel, studio, { isListed: true });
  await settle();
  if (release) return { count, undo: revertOf(release, roots, titles.undone, studio) };
  if (!canUndoPublish(plan, studio)) return { count };
  const { undo } = await forEachItem(
    roots,
    () => Promise.resolve(),
    (root) => studio.store.perform(root, 'unpublish'),
  );
  return { count, undo };
}
