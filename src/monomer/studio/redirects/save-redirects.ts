// Writes redirects and sends them out, by the way that this editor has.
import equal from 'fast-deep-equal';
import { mapItems } from '../bulk/each-item';
import { mark } from '../bulk/in-release';
import { proposeParcel, sendParcel, wholeStep } from '../bulk/parcel';
import { newId } from '../composer/blocks/new-entries';
import type { Studio } from '../context';
import { ApiError } from '../data/api';
import { entryRef, pathOf, type Entity, type Fields } from '../data/entities';
import { findTrashed, restoreTrashed } from '../data/trash';
import type { Undo } from '../frame/undo-toast';
import type { Item } from '../store/draft';

export interface RedirectChange {
  /** As it was shown. Without it, a new one is made. */
  seen?: Entity | undefined;
  /** Without these, it is removed. */
  fields?: Fields | undefined;
}

interface Target {
  id: string;
  fields: Fields | undefined;
  isLive: boolean;
}

export type Way = 'publishes' | 'proposes' | 'inRelease';

/** Nothing, if they may only look. */
export function wayOf({ space, rights, can, release }: Studio): Way | undefined {
  const type = space.manifest.site.redirectType;
  if (!rights.may('edit', type)) return undefined;
  if (release) return 'inRelease';
  if (rights.may('publish', type) && !can.needsApproval) return 'publishes';
  return can.releases ? 'proposes' : undefined;
}

async function write({ id, fields }: Target, { api, store, space }: Studio): Promise<Item> {
  const stored = store.get(entryRef(id));
  const { from, to, toUrl, ...others } = stored?.fields ?? {};
  const body = { fields: { ...others, ...fields }, metadata: stored?.entity.metadata };
  const request = {
    method: 'PUT',
    contentTypeId: space.manifest.site.redirectType,
    version: stored?.entity.sys.version,
    body,
  } as const;
  return store.adopt(await api<Entity>(pathOf(entryRef(id)), request));
}

async function reach(
  targets: readonly Target[],
  title: string,
  studio: Studio,
): Promise<string | undefined> {
  const { store } = studio;
  const way = wayOf(studio);
  const written = await mapItems(
    targets.filter(({ fields }) => fields),
    (target) => write(target, studio),
  );
  const liveIds = new Set(targets.filter(({ isLive }) => isLive).map(({ id }) => id));
  const sent = written.filter(({ id }) => liveIds.has(id));
  const present = targets.flatMap((target) => store.get(entryRef(target.id)) ?? []);
  const withdrawn = present.filter(
    ({ id, entity }) => !liveIds.has(id) && entity.sys.publishedVersion,
  );
  const removed = present.filter(({ id }) => !written.some((each) => each.id === id));

  if (way === 'inRelease') {
    const returning = sent.filter(
      ({ entity: { sys } }) => sys.firstPublishedAt && !sys.publishedVersion,
    );
    await mapItems(returning, (item) => mark(item, 'publish', studio));
    await mapItems(withdrawn, (item) => mark(item, 'unpublish', studio));
    await mapItems(
      removed.filter((item) => !withdrawn.includes(item)),
      (item) => store.delete(item),
    );
    return undefined;
  }
  const parcel = { title, steps: sent.map((item) => wholeStep(item, studio)), withdrawn };
  if (way === 'proposes' && sent.length + withdrawn.length > 0)
    return proposeParcel(parcel, studio);
  await sendParcel(parcel, studio);
  await mapItems(removed, (item) => store.delete(item));
  return undefined;
}

function leadsAlike(one: Fields | undefined, other: Fields | undefined): boolean {
  return ['from', 'to', 'toUrl'].every((id) => equal(one?.[id], other?.[id]));
}

/** Its undo leaves what a colleague has changed since, and then fails as a conflict. */
export async function saveRedirects(
  changes: readonly RedirectChange[],
  title: string,
  studio: Studio,
): Promise<{ proposal?: string | undefined; undo: Undo }> {
  const { api, store, can, release } = studio;
  const targets = changes.map(({ seen, fields }) => ({
    id: seen?.sys.id ?? newId(),
    fields,
    isLive: Boolean(fields),
    seen,
  }));
  const refs = targets.map(({ id }) => entryRef(id));
  await store.load(refs, { refresh: true });
  const before = targets.map(({ id, seen }): Target => {
    const { entity, fields } = store.get(entryRef(id)) ?? {};
    if (entity?.sys.version !== seen?.sys.version) throw new ApiError(409);
    return { id, fields, isLive: Boolean(entity?.sys.publishedVersion ?? entity?.sys.release) };
  });

  async function undo(): Promise<void> {
    await store.load(refs, { refresh: true });
    const own = before.filter(({ id, fields }, index) =>
      [fields, targets[index]?.fields].some((each) =>
        leadsAlike(each, store.get(entryRef(id))?.fields),
      ),
    );
    const gone = own
      .filter(({ fields }) => fields)
      .map(({ id }) => entryRef(id))
      .filter((ref) => !store.get(ref));
    for (const trashed of can.trash && !release ? await findTrashed(api, gone) : [])
      store.adopt(await restoreTrashed(api, trashed));
    await reach(own, title, studio);
    if (own.length < before.length) throw new ApiError(409);
  }
  return { proposal: await reach(targets, title, studio), undo };
}
