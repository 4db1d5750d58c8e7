import useSWR from 'swr';
import type { Locale } from '../../../messages';
import { termLimit } from '../../controls/search-field';
import { pageNumber, useUrlState } from '../../controls/use-url-state';
import { largestPage, queryMedia } from '../query';
import type { Filters, Listing, MediaPage, MediaQuery } from '../query';

const timeoutMilliseconds = 15_000;

export interface Paging {
  size: number;
  /** Numbered pages replace each other; otherwise each adds to those before. */
  isNumbered: boolean;
}

export interface ListingState extends Paging {
  /** Their names in the address. */
  parameters: string[];
  filters: Filters;
  isFiltered: boolean;
  page: number;
  result: MediaPage;
  isLoading: boolean;
  hasFailed: boolean;
  retry: () => void;
  /** Returns to the first page. */
  filter: (changes: Filters) => void;
  turnTo: (page: number) => void;
}

async function fetchPage(query: MediaQuery, locale: Locale): Promise<MediaPage> {
  const given = Object.entries({ ...query, locale }).filter(([, value]) => value);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const response = await fetch(`/api/media?${search}`, {
    signal: AbortSignal.timeout(timeoutMilliseconds),
  });
  if (!response.ok) throw new Error(`The media service answered ${response.status}.`);
  const page: MediaPage = await response.json();
  return page;
}

/** A list that has grown past one request's limit takes several. */
async function fetchRange(query: MediaQuery, locale: Locale): Promise<MediaPage> {
  const page = await fetchPage({ ...query, limit: Math.min(query.limit, largestPage) }, locale);
  const [offset, limit] = [page.offset + largestPage, query.limit - largestPage];
  if (limit <= 0 || offset >= page.total) return page;
  const rest = await fetchRange({ ...query, offset, limit }, locale);
  return { ...page, items: [...page.items, ...rest.items] };
}

/** What was typed into the address may be anything; a value of the wrong shape counts as none. */
function filtersIn(read: (name: string) => string | null): Filters {
  return {
    q: read('q')?.slice(0, termLimit),
    year: read('year')?.match(/^\d{4}$/)?.[0],
    category: read('category')?.slice(0, 256),
    order: read('order')?.match(/^(recent|oldest)$/)?.[0],
  };
}

/** A list's state, kept in the address under the list's name, and the items that it selects. */
export function useListing(listing: Listing, locale: Locale, paging: Paging): ListingState {
  const { list, first, library } = listing;
  const { size, isNumbered } = paging;
  const [params, changeUrl] = useUrlState();
  const nameOf = (name: string): string => `${list}-${name}`;
  const filters = filtersIn((name) => params.get(nameOf(name)));
  const page = pageNumber(params.get(nameOf('page')));
  const isFiltered = Object.values(filters).some(Boolean);

  const range = isNumbered
    ? { offset: (page - 1) * size, limit: size }
    : { offset: 0, limit: page * size };
  const query = { list, ...filters, ...range };
  const opening = { ...first, items: first.items.slice(0, range.limit) };
  const isInHtml =
    !isFiltered && range.offset === 0 && Math.min(range.limit, first.total) <= first.items.length;
  // A cached page may be from yesterday, when other events were still to come.
  const goesStale = ['events', 'upcoming', 'past'].includes(list);
  const asksServer = !library && (!isInHtml || goesStale);
  const { data, error, isLoading, mutate } = useSWR<MediaPage, Error>(
    asksServer && ['media', locale, query],
    () => fetchRange(query, locale),
    { keepPreviousData: true, revalidateOnFocus: false, shouldRetryOnError: false },
  );

  const fetched = asksServer && !(isInHtml && (isLoading || error)) ? data : undefined;
  return {
    ...paging,
    parameters: [...Object.keys(filters), 'page'].map(nameOf),
    filters,
    isFiltered,
    page,
    result: library ? queryMedia(library, query, first.today) : (fetched ?? opening),
    isLoading: isLoading && !isInHtml,
    hasFailed: error !== undefined && !isInHtml,
    retry: () => void mutate(),
    filter: (changes) => {
      const named = Object.entries({ ...changes, page: undefined });
      const replace = Object.keys(changes).join() === 'q';
      changeUrl(Object.fromEntries(named.map(([name, value]) => [nameOf(name), value])), {
        replace,
      });
    },
    turnTo: (next) =>
      changeUrl({ [nameOf('page')]: next > 1 ? next : undefined }, { replace: !isNumbered }),
  };
}
