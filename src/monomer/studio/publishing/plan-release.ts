// From a reviewed plan to a release that holds its copies.
import { ownCopiesForm, releaseLimits, type EntityLink, type Release } from '../../shared/releases';
import type { Studio } from '../context';
import type { Api } from '../data/api';
import { linkTo, pathOf, statusOf, type Entity } from '../data/entities';
import type { Item } from '../store/draft';
import { allLocales } from './locales';
import type { Plan } from './plan';
import type { Step } from './steps';

/** The CMS refuses it if the draft has changed since the review. */
export function reviewedLink(item: Item): EntityLink {
  return { sys: { ...linkTo(item).sys, version: item.entity.sys.version } };
}

/** Takes the ticked extras out of the archive, which visitors do not notice. */
export function unarchived(steps: readonly Step[], { api, store }: Studio): Promise<Step[]> {
  return Promise.all(
    steps.map(async (step) => {
      const { item } = step;
      if (statusOf(item.entity) !== 'archived') return step;
      const request = { method: 'DELETE', version: item.entity.sys.version } as const;
      const entity = await api<Entity>(`${pathOf(item)}/archived`, request);
      store.adopt(entity);
      return { ...step, item: { ...item, entity } };
    }),
  );
}

export async function deleteRelease(api: Api, id: string): Promise<void> {
  await api(`/releases/${id}`, { method: 'DELETE' });
}

/** A release that is named after `root`. */
export function postRelease(
  root: Item,
  items: readonly object[],
  { api, space }: Studio,
  metadata?: Release['metadata'],
): Promise<Release> {
  const body = {
    sys: { type: 'Release', schemaVersion: ownCopiesForm },
    title: (space.titleOf(root) ?? root.id).slice(0, releaseLimits.titleLength),
    entities: { sys: { type: 'Array' }, items },
    metadata,
  };
  return api('/releases', { method: 'POST', body });
}

/** A release of exactly what the review showed. It fails with 409 if any of that has changed since. */
export async function createRelease(
  { root, steps: reviewed }: Pick<Plan, 'root' | 'steps'>,
  studio: Studio,
  metadata?: Release['metadata'],
): Promise<Release> {
  const { api, space } = studio;
  const steps = await unarchived(reviewed, studio);
  const items = steps.map(({ item, locales }) => ({
    entity: reviewedLink(item),
    action: 'publish',
    locales: locales ?? allLocales(space),
  }));
  const release = await postRelease(root, items, studio, metadata);
  const partial = steps.filter(({ isPartial }) => isPartial);
  if (partial.length === 0) return release;

  const path = `/releases/${release.sys.id}`;
  try {
    for (const { item } of partial) {
      const copy = await api<Entity>(path + pathOf(item));
      const values = { fields: item.fields, metadata: copy.metadata };
      await api(path + pathOf(item), { method: 'PUT', body: values, version: copy.sys.version });
    }
    return await api<Release>(path);
  } catch (error) {
    await Promise.allSettled([deleteRelease(api, release.sys.id)]);
    throw error;
  }
}
