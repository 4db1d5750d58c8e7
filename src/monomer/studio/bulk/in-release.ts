// Inside a release nothing goes out: its items are only marked.
import type { Release } from '../../shared/releases';
import type { Studio } from '../context';
import { keyOf, pathOf, type Entity, type Ref } from '../data/entities';
import type { Undo } from '../frame/undo-toast';

type Action = 'publish' | 'unpublish';

/** What the editor's release does with each of its items, by the item's key. */
export async function releaseActions({ api, release }: Studio): Promise<Map<string, Action>> {
  const items = release ? (await api<Release>(`/releases/${release}`)).entities.items : [];
  return new Map(
    items.map(({ entity: { sys }, action }) => [keyOf({ kind: sys.linkType, id: sys.id }), action]),
  );
}

export async function mark(ref: Ref, action: Action, { api, store }: Studio): Promise<void> {
  const method = action === 'publish' ? 'PUT' : 'DELETE';
  store.adopt(await api<Entity>(`${pathOf(ref)}/published`, { method }));
}

/** Its undo gives each item its former mark, and takes out those that the release did not have. */
export async function undoableInRelease(
  refs: readonly Ref[],
  studio: Studio,
  work: () => Promise<unknown>,
): Promise<Undo> {
  const { api, store } = studio;
  const before = await releaseActions(studio);
  await work();
  const versions = new Map(refs.map((ref) => [keyOf(ref), store.get(ref)?.entity.sys.version]));
  return async () => {
    await store.saveAll();
    await store.load(refs, { refresh: true });
    const now = await releaseActions(studio);
    for (const ref of refs) {
      const key = keyOf(ref);
      const [former, present] = [before.get(key), now.get(key)];
      if (!present || former === present) continue;
      // What someone has typed into the copy since would go with it.
      const isUntouched = store.get(ref)?.entity.sys.version === versions.get(key);
      if (!former && isUntouched) {
        await api(pathOf(ref), { method: 'DELETE' });
        await store.reload(ref);
      } else if (present === 'unpublish') await mark(ref, 'publish', studio);
      else if (former) await mark(ref, former, studio);
    }
  };
}
