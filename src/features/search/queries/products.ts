import { searchIndexes } from 'monomer/search';
import type { Locale } from '../../../messages';
import type { ProductSummary, ProductType } from '../../catalogue/product-summary';
import { productFacets, type Facet, type FacetCounts, type Results } from '../facets';
import type { Selection } from '../facets';
import type { Order } from '../indexes';
import { anyOf, cardsByIds, isWordless, searchCards } from './client';
import { termParameters, type Parameters, type Window } from './client';

const index = 'products_formulations';

export interface ProductQuery extends Window {
  locale: Locale;
  type?: ProductType;
  term?: string;
  /** The term is looked for in names only. */
  byName?: boolean;
  /** What the visitor chose. */
  selection?: Selection;
  /** What the editor chose, which the visitor cannot widen. */
  scope?: Selection;
  /** Without it, the best matches come first. */
  order?: Order;
  withCounts?: boolean;
}

function parametersOf(query: ProductQuery, ignored?: Facet): Parameters {
  const { locale, type, term, byName, selection = {}, scope = {} } = query;
  return {
    ...termParameters(term),
    ...(byName && { restrictSearchableAttributes: ['name'], queryType: 'prefixAll' }),
    facetFilters: [
      // A product with no page in this language would be a card that leads nowhere.
      ...anyOf('locales', [locale]),
      ...anyOf('productType', type && [type]),
      ...productFacets.flatMap((facet) => anyOf(facet, scope[facet])),
      ...productFacets.flatMap((facet) =>
        facet === ignored ? [] : anyOf(facet, selection[facet]),
      ),
    ],
  };
}

/** A facet's options are counted without its own choices, since one more choice widens the list. */
async function countFacets(query: ProductQuery): Promise<FacetCounts> {
  if (isWordless(query.term)) return {};
  const chosen = productFacets.filter((facet) => query.selection?.[facet]?.length);
  const others = productFacets.filter((facet) => !chosen.includes(facet));
  const counting = { indexName: index, hitsPerPage: 0 };
  const replies = await searchIndexes([
    { ...counting, ...parametersOf(query), facets: others },
    ...chosen.map((facet) => ({ ...counting, ...parametersOf(query, facet), facets: [facet] })),
  ]);
  return Object.fromEntries(replies.flatMap(({ facets = {} }) => Object.entries(facets)));
}

export async function searchProducts(query: ProductQuery): Promise<Results<ProductSummary>> {
  const [results, facets] = await Promise.all([
    searchCards<ProductSummary>({ ...query, index }, parametersOf(query)),
    query.withCounts ? countFacets(query) : undefined,
  ]);
  return { ...results, facets };
}

export function productsByIds(ids: readonly string[], locale: Locale): Promise<ProductSummary[]> {
  return cardsByIds(index, ids, locale);
}
