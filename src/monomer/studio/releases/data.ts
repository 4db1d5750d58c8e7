import useSWR, { type SWRResponse } from 'swr';
import {
  reviewStateOf,
  type Release,
  type ReleaseChange,
  type ReviewState,
} from '../../shared/releases';
import { useStudio, type Studio } from '../context';
import { ApiError, apiWithin, type Api } from '../data/api';
import { pathOf, refOf, statusOf, type Entity, type Ref } from '../data/entities';
import { actionsOf, type ScheduledAction } from '../publishing/schedule';
import type { Item } from '../store/draft';
import { partsOf } from '../store/parts';
import { Store } from '../store/store';
import { loadTree } from '../store/tree';
import { UnsavedWork } from '../store/unsaved-work';

export interface Tracked extends Release {
  /** The action that waits to publish it. */
  waiting?: ScheduledAction | undefined;
  /** The latest that failed, while no other waits. */
  stopped?: ScheduledAction | undefined;
}

export type Change = ReleaseChange<Entity> & { item: Item };

export type ReleaseState = ReviewState | 'scheduled' | 'stopped' | 'published' | 'archived';

const watchMilliseconds = 4000;

export function stateOf({ sys, waiting, stopped }: Tracked): ReleaseState {
  if (sys.status === 'archived') return sys.publishedAt ? 'published' : 'archived';
  if (waiting) return 'scheduled';
  return stopped ? 'stopped' : reviewStateOf(sys);
}

export function isEditable({ sys, waiting }: Tracked): boolean {
  return sys.status === 'active' && !waiting;
}

export async function tracked(api: Api, releases: readonly Release[]): Promise<Tracked[]> {
  const open = releases.filter(({ sys }) => sys.status === 'active');
  const actions = await actionsOf(
    api,
    open.map(({ sys }) => sys.id),
  );
  return releases.map((release) => {
    const own = actions.filter(({ entity }) => entity.sys.id === release.sys.id);
    const waiting = own.find(({ sys }) => sys.status === 'scheduled');
    const latest = own
      .toSorted((one, other) => one.sys.createdAt.localeCompare(other.sys.createdAt))
      .at(-1);
    return { ...release, waiting, stopped: waiting ? undefined : latest };
  });
}

/** It follows what others do, and is `null` once the release is deleted. */
export function useRelease(id: string): SWRResponse<Tracked | null, Error> {
  const { api } = useStudio();
  async function read(): Promise<Tracked | null> {
    try {
      return (
        (await tracked(api, [await api<Release>(`/releases/${encodeURIComponent(id)}`)]))[0] ?? null
      );
    } catch (error) {
      if (error instanceof ApiError && [403, 404].includes(error.status)) return null;
      throw error;
    }
  }
  return useSWR(['release', id], read, { refreshInterval: watchMilliseconds, dedupingInterval: 0 });
}

export function itemOf(entity: Entity): Item {
  return {
    ...refOf(entity),
    entity,
    fields: entity.fields ?? {},
    saveState: 'saved',
    conflicts: [],
  };
}

export async function readChanges(api: Api, id: string): Promise<Change[]> {
  const { items } = await api<{ items: ReleaseChange<Entity>[] }>(`/releases/${id}/changes`);
  return items.map((change) => ({ ...change, item: itemOf(change.after) }));
}

/** For reading a release, whichever the editor works in. Nothing is typed into its store. */
export function studioWithin(studio: Studio, release: string): Studio {
  const api = apiWithin(studio.api, release);
  const store = new Store({ api, unsaved: new UnsavedWork(sessionStorage, 'reading') });
  return { ...studio, api, store, release };
}

/** Adds something that visitors do not have, with the blocks and pictures that it needs. */
export async function include(ref: Ref, { api, store, space }: Studio): Promise<void> {
  await store.saveAll();
  const [root] = (await loadTree(ref, store, space, { refresh: true })).items;
  const parts = root ? partsOf(root, (each) => store.get(each), space).parts : [];
  for (const part of parts.filter((each) => each === root || statusOf(each.entity) === 'draft')) {
    store.adopt(await api<Entity>(`${pathOf(part)}/published`, { method: 'PUT' }));
  }
}
