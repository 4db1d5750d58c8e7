import type { Locale } from '../../../messages';
import type { Selection } from '../facets';

export type Searched = 'products' | 'documents' | 'media';

export interface SearchRequest {
  locale: Locale;
  selection?: Selection;
  scope?: Selection;
  [parameter: string]: string | boolean | Selection | undefined;
}

function pairsOf(selection: Selection, prefix: string): string[][] {
  return Object.entries(selection).flatMap(([facet, values]) =>
    values.map((value) => [prefix + facet, value]),
  );
}

/** The address of a search, with no window. Equal searches have equal addresses. */
export function searchUrl(searched: Searched, request: SearchRequest): string {
  const { selection = {}, scope = {}, ...rest } = request;
  const given = Object.entries(rest).flatMap(([name, value]) =>
    value && typeof value !== 'object' ? [[name, String(value)]] : [],
  );
  const query = new URLSearchParams([
    ...given,
    ...pairsOf(selection, ''),
    ...pairsOf(scope, 'in.'),
  ]);
  query.sort();
  return `/api/search/${searched}?${query}`;
}
