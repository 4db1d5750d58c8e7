import { termLimit } from '../../controls/search-field';
import { useMediaQuery } from '../../controls/use-media-query';
import { pageNumber, useUrlState } from '../../controls/use-url-state';
import type { ChangeUrl, UrlChanges } from '../../controls/use-url-state';
import { mostChoices, productFacets, readSelection, type Selection } from '../facets';
import type { Order } from '../indexes';

export interface Sizes {
  /** From 1200 px, a list has pages of this many. */
  page: number;
  /** Below that it starts with `first`, and grows by `step`. */
  first: number;
  step: number;
}

export interface ListState {
  query: URLSearchParams;
  term: string;
  selection: Selection;
  /** Nothing, unless the visitor has chosen one. */
  order?: Order;
  sizes: Sizes;
  isPaged: boolean;
  page: number;
  window: { offset: number; length: number };
  change: ChangeUrl;
  /** A change of filter or order, which starts the list again. */
  refine: ChangeUrl;
}

/** Keeps an address from asking a phone for a whole catalogue at once. */
const mostRestored = 5000;

export const noFacets: UrlChanges = Object.fromEntries(productFacets.map((facet) => [facet, []]));

/** A hand-made address is cut to what the routes take, so that it never ends in a refusal. */
function withinLimits(selection: Selection): Selection {
  return Object.fromEntries(
    Object.entries(selection).map(([facet, values]) => [
      facet,
      values.slice(0, mostChoices).map((value) => value.slice(0, 256)),
    ]),
  );
}

/** The filters, order and page of a list, all of which live in the address. */
export function useListState(sizes: Sizes): ListState {
  const [query, change] = useUrlState();
  const isPaged = useMediaQuery('(min-width: 1200px)') && sizes.page > 0;
  const page = pageNumber(query.get('page'));
  const shown = Math.max(sizes.first, Math.min(pageNumber(query.get('shown')), mostRestored));
  return {
    query,
    term: (query.get('term') ?? '').trim().slice(0, termLimit),
    selection: withinLimits(readSelection(query)),
    order: (['asc', 'desc'] as const).find((order) => order === query.get('sort')),
    sizes,
    isPaged,
    page,
    window: isPaged
      ? { offset: (page - 1) * sizes.page, length: sizes.page }
      : { offset: 0, length: shown },
    change,
    refine: (changes, options) => change({ ...changes, page: [], shown: [] }, options),
  };
}
