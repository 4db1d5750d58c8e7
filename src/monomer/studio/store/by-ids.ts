import type { Api } from '../data/api';
import { collectionOf, type Entity, type Page, type Ref } from '../data/entities';

/** Keeps the address of a request well under what servers accept. */
const idsPerRequest = 80;

/** Each id once, in groups that fit a request. */
export function idGroups(ids: readonly string[]): string[][] {
  const distinct = [...new Set(ids)];
  return Array.from({ length: Math.ceil(distinct.length / idsPerRequest) }, (_, index) =>
    distinct.slice(index * idsPerRequest, (index + 1) * idsPerRequest),
  );
}

/** Reads past the store. With the prefix `/public`, it gives the published versions. */
export async function readByIds(
  api: Api,
  refs: readonly Ref[],
  prefix: '' | '/public' = '',
): Promise<Entity[]> {
  const pages = (['Entry', 'Asset'] as const).flatMap((kind) =>
    idGroups(refs.filter((ref) => ref.kind === kind).map(({ id }) => id)).map((ids) =>
      api<Page<Entity>>(prefix + collectionOf(kind), {
        query: { 'sys.id[in]': ids.join(), limit: ids.length },
      }),
    ),
  );
  return (await Promise.all(pages)).flatMap(({ items }) => items);
}
