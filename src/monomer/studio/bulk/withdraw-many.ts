import type { Studio } from '../context';
import { statusOf } from '../data/entities';
import { findTrashed, restoreTrashed } from '../data/trash';
import type { Undo } from '../frame/undo-toast';
import { draftRedirects } from '../publishing/retirement';
import { cancelSchedules } from '../publishing/scheduling';
import type { Item } from '../store/draft';
import { forEachItem, type Outcome } from './each-item';
import { mark, undoableInRelease } from './in-release';
import { proposeParcel, revertOf, sendParcel, wholeStep } from './parcel';
import { isLive, type Survey, type WithdrawalRow } from './withdrawal-plan';

/** A hosted space has no trash, and can publish only a draft as it is. */
export function canUndoWithdrawal(
  { withdrawal }: Survey,
  items: readonly Item[],
  { can }: Studio,
): boolean {
  if (withdrawal === 'delete' && !can.trash) return false;
  return can.releases || items.every(({ entity }) => statusOf(entity) !== 'changed');
}

async function redirectsFor(rows: readonly WithdrawalRow[], studio: Studio): Promise<Item[]> {
  const drafted = new Map<string, Item>();
  for (const { item, successor, retirement } of rows) {
    if (!successor || !retirement) continue;
    for (const each of await draftRedirects(item, successor, retirement, studio))
      drafted.set(each.id, each);
  }
  return [...drafted.values()];
}

function putAway(
  items: readonly Item[],
  { withdrawal }: Survey,
  { api, store }: Studio,
): Promise<Outcome> {
  if (withdrawal === 'unpublish') return Promise.resolve({ count: items.length });
  if (withdrawal === 'archive') {
    return forEachItem(
      items,
      (item) => store.perform(item, 'archive'),
      (item) => store.perform(item, 'unarchive'),
    );
  }
  return forEachItem(
    items,
    (item) => store.delete(item, store.get(item)?.entity.sys.version),
    async (item) => {
      // A colleague may have restored it already.
      for (const trashed of await findTrashed(api, [item]))
        store.adopt(await restoreTrashed(api, trashed));
    },
  );
}

export async function withdrawMany(
  found: Survey,
  rows: readonly WithdrawalRow[],
  titles: Record<'done' | 'undone', string>,
  studio: Studio,
): Promise<Outcome> {
  const going = rows.filter(({ skip }) => !skip);
  const items = going.map(({ item }) => item);
  const { length: count } = items;
  const redirects = await redirectsFor(going, studio);
  if (studio.release) {
    const undo = await undoableInRelease(items, studio, async () => {
      for (const item of items) await mark(item, 'unpublish', studio);
    });
    return { count, undo };
  }

  const withdrawn = items.filter(isLive);
  const parcel = {
    title: titles.done,
    steps: redirects.map((each) => wholeStep(each, studio)),
    withdrawn,
  };
  if (found.proposes) return { count, proposal: await proposeParcel(parcel, studio) };
  const release = await sendParcel(parcel, studio, { isListed: true });
  await cancelSchedules(
    found.schedules.filter(({ rootId }) => items.some(({ id }) => id === rootId)),
    studio,
  );
  const away = await putAway(items, found, studio);
  if (!canUndoWithdrawal(found, items, studio)) return { ...away, undo: undefined };

  const again: Undo = release
    ? revertOf(release, withdrawn, titles.undone, studio)
    : () => {
        const steps = withdrawn.map((item) => ({
          ...wholeStep(item, studio),
          item: studio.store.get(item) ?? item,
        }));
        return sendParcel({ title: titles.undone, steps, withdrawn: [] }, studio);
      };
  const undo = async (): Promise<void> => {
    await away.undo?.();
    await again();
  };
  return { ...away, undo };
}
