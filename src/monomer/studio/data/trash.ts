import { inChunks } from '../../shared/chunks';
import type { Trashed } from '../../shared/trash';
import { ApiError, readAll, type Api } from './api';
import { keyOf, refOf, type Entity, type Fields, type Ref } from './entities';

export type TrashedItem = Trashed<Entity>;

/** Keeps the address of a request well under what servers accept. */
const itemsPerRequest = 60;

/** What was last deleted under each of these ids. A space with no trash has nothing. */
export async function findTrashed(api: Api, refs: readonly Ref[]): Promise<TrashedItem[]> {
  const lists = inChunks(refs, itemsPerRequest).map((some) =>
    readAll<TrashedItem>(api, '/trash', {
      item: some.map(({ kind, id }) => `${kind}:${id}`).join(),
    }).catch((error: unknown) => {
      if (error instanceof ApiError && [400, 404].includes(error.status)) return [];
      throw error;
    }),
  );
  const oldestFirst = (await Promise.all(lists)).flat().toReversed();
  return [...new Map(oldestFirst.map((each) => [keyOf(refOf(each.item)), each])).values()];
}

export function restoreTrashed(
  api: Api,
  { sys }: TrashedItem,
  body: { asCopy?: boolean; fields?: Fields } = {},
): Promise<Entity> {
  return api(`/trash/${sys.id}/restore`, { method: 'POST', body });
}
