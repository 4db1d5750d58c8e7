// The entries and pictures of a page or a release, as they go to a translator.
import type { Studio } from '../context';
import type { Ref } from '../data/entities';
import { readPublishedVersions } from '../forms/published-versions';
import { readChanges } from '../releases/data';
import type { Item } from '../store/draft';
import { loadTree } from '../store/tree';
import type { Outgoing } from './outgoing';

export async function outgoingItems(items: readonly Item[], studio: Studio): Promise<Outgoing> {
  const entities = items.map(({ entity }) => entity);
  return {
    items,
    release: studio.release,
    published: await readPublishedVersions(studio, entities),
  };
}

/** With all that it shows, which is also what its "To translate" menu counts. */
export async function outgoingPage(root: Ref, studio: Studio): Promise<Outgoing> {
  const { store, space } = studio;
  await store.saveAll();
  return outgoingItems((await loadTree(root, store, space, { refresh: true })).items, studio);
}

export async function outgoingRelease(release: string, { api, store }: Studio): Promise<Outgoing> {
  await store.saveAll();
  const sent = (await readChanges(api, release)).filter(({ action }) => action === 'publish');
  return { items: sent.map(({ item }) => item), release };
}
