// Several things that go out, or are withdrawn, together.
import equal from 'fast-deep-equal';
import { inChunks } from '../../shared/chunks';
import { releaseLimits, type Release } from '../../shared/releases';
import type { Studio } from '../context';
import { ApiError } from '../data/api';
import { keyOf, linkTo, pathOf, refOf, type Entity, type Ref } from '../data/entities';
import type { Undo } from '../frame/undo-toast';
import { hasVersionMismatch } from '../publishing/failures';
import { localesMissing, localesOut } from '../publishing/locales';
import { createRelease, deleteRelease, reviewedLink } from '../publishing/plan-release';
import { publishRelease, runBulk } from '../publishing/send';
import type { Step } from '../publishing/steps';
import { mayEdit } from '../rights';
import { readByIds } from '../store/by-ids';
import type { Item } from '../store/draft';
import { mapItems } from './each-item';

export interface Parcel {
  title: string;
  steps: Step[];
  withdrawn: Item[];
}

/** Sends a draft as it is, in the languages that are out. */
export function wholeStep(item: Item, { space }: Studio): Step {
  const isPartly = localesMissing(item.entity, space).length > 0;
  const locales = isPartly ? localesOut(item.entity, space) : undefined;
  return { item, locales, addedLocales: [], isPartial: false };
}

function itemsOf({ steps, withdrawn }: Parcel): Item[] {
  return [...steps.map(({ item }) => item), ...withdrawn];
}

async function pack(parcel: Parcel, studio: Studio, isListed: boolean): Promise<Release> {
  const [root] = itemsOf(parcel);
  if (!root) throw new Error('There is nothing to send.');
  // Marked like a schedule, it stays out of the editors' list of releases.
  const metadata = isListed ? undefined : { schedules: root.id };
  const { sys, entities } = await createRelease({ root, steps: parcel.steps }, studio, metadata);
  const leaving = parcel.withdrawn.map((item) => ({
    entity: reviewedLink(item),
    action: 'unpublish',
  }));
  const title = parcel.title.slice(0, releaseLimits.titleLength);
  const body = { title, entities: { ...entities, items: [...entities.items, ...leaving] } };
  try {
    return await studio.api<Release>(`/releases/${sys.id}`, {
      method: 'PUT',
      version: sys.version,
      body,
    });
  } catch (error) {
    await Promise.allSettled([deleteRelease(studio.api, sys.id)]);
    throw error;
  }
}

function refuse(failed: Awaited<ReturnType<typeof runBulk>>): void {
  if (failed) throw new ApiError(hasVersionMismatch(failed.error) ? 409 : 422, failed.error);
}

/** Puts it in a release for someone to review, and gives the release's id. */
export async function proposeParcel(parcel: Parcel, studio: Studio): Promise<string> {
  const { id } = (await pack(parcel, studio, true)).sys;
  if (parcel.steps.every(({ item }) => mayEdit(studio, item.entity))) {
    await studio.api(`/releases/${id}/take_over`, { method: 'POST' });
  }
  await studio.store.load(itemsOf(parcel), { refresh: true });
  return id;
}

/** With `isListed`, it stays among the releases, from which it can be reverted. Gives that one's id. */
export async function sendParcel(
  parcel: Parcel,
  studio: Studio,
  { isListed = false } = {},
): Promise<string | undefined> {
  const { steps, withdrawn } = parcel;
  const { api, can, store } = studio;
  const items = itemsOf(parcel);
  if (items.length === 0) return undefined;
  const needsRelease =
    isListed || items.length > releaseLimits.bulkItems || steps.some(({ isPartial }) => isPartial);
  const release = can.releases && needsRelease ? await pack(parcel, studio, isListed) : undefined;
  if (release) {
    refuse(await publishRelease(api, release));
  } else {
    for (const some of inChunks(steps, releaseLimits.bulkItems))
      refuse(await runBulk(some, studio));
    await mapItems(withdrawn, (item) => store.perform(item, 'unpublish'));
  }
  // It is done, whether or not the new states can be read just now.
  await Promise.allSettled([store.load(items, { refresh: true })]);
  return release?.sys.id;
}

/** A revert takes the changes out of the drafts too, which an undone publish must keep. */
async function restoreDrafts(drafts: readonly Entity[], { api }: Studio): Promise<void> {
  const before = new Map(drafts.map((draft) => [keyOf(refOf(draft)), draft]));
  await mapItems(await readByIds(api, drafts.map(refOf)), async (now) => {
    const { fields, metadata } = before.get(keyOf(refOf(now))) ?? now;
    if (equal(fields, now.fields) && equal(metadata, now.metadata)) return;
    await api(pathOf(refOf(now)), {
      method: 'PUT',
      version: now.sys.version,
      body: { fields, metadata },
    });
  });
}

/**
 * Gives visitors what they had. Of what was new to them, only `roots` are withdrawn: a withdrawn
 * block would stay behind when its page is next published.
 */
export function revertOf(id: string, roots: readonly Ref[], title: string, studio: Studio): Undo {
  const { api, store } = studio;
  let reverted: Entity[] | undefined;
  async function revert(): Promise<Entity[]> {
    const { sys, entities, ...made } = await api<Release>(`/releases/${id}/revert`, {
      method: 'POST',
      body: { title },
    });
    const items = entities.items.filter(
      ({ action, entity }) =>
        action === 'publish' || roots.some((root) => equal(linkTo(root), entity)),
    );
    const body = { title: made.title, entities: { ...entities, items } };
    const release = await api<Release>(`/releases/${sys.id}`, {
      method: 'PUT',
      version: sys.version,
      body,
    });
    const drafts = await readByIds(
      api,
      items.map(({ entity }) => ({ kind: entity.sys.linkType, id: entity.sys.id })),
    );
    refuse(await publishRelease(api, release));
    return drafts;
  }
  return async () => {
    reverted ??= await revert();
    await restoreDrafts(reverted, studio);
    await store.load(reverted.map(refOf), { refresh: true });
  };
}
