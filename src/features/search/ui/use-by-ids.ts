import useSWR from 'swr';
import type { Locale } from '../../../messages';
import { searchUrl, type Searched } from './search-url';
import { fetchResults, type Loading } from './use-results';

const idsPerRequest = 100;

async function fetchAll<Item>(urls: string[]): Promise<Item[]> {
  const replies = await Promise.all(urls.map((url) => fetchResults<Item>(url)));
  return replies.flatMap(({ items }) => items);
}

/** The summaries of the ids that are published, in the order given. */
export function useByIds<Item extends { id: string }>(
  searched: Searched,
  ids: readonly string[],
  locale: Locale,
): Loading<Item> {
  const urls = Array.from({ length: Math.ceil(ids.length / idsPerRequest) }, (_, index) => {
    const some = ids.slice(index * idsPerRequest, (index + 1) * idsPerRequest);
    return searchUrl(searched, { locale, ids: some.join() });
  });
  const { data, error, isLoading, mutate } = useSWR<Item[], Error>(
    ['by-ids', urls],
    () => fetchAll<Item>(urls),
    { keepPreviousData: true, shouldRetryOnError: false, revalidateOnFocus: false },
  );
  const items = data?.filter(({ id }) => ids.includes(id));
  return {
    results: items && { items, total: items.length },
    isLoading,
    hasFailed: error !== undefined,
    retry: () => void mutate(),
  };
}
