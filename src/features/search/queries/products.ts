import { searchIndexes } from 'monomer/search';
import type { Locale } from '../../../messages';
import type { ProductSummary, ProductType } from '../../catalogue/product-summary';
import { pHOf, termFacets, type Facet, type FacetCounts, type Results } from '../facets';
import type { Selection } from '../facets';
import type { Order } from '../indexes';
import { nameKey, stemmed } from '../words';
import { anyOf, cardsByIds, isWordless, searchCards, type Parameters, type Window } from './client';
import { casDigits, countsOf, readingOf, withoutLabel, type Reading, type Wording } from './term';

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

function keyOf(term: string): string {
  return casDigits(term) ?? nameKey(withoutLabel(term));
}

async function wordingOf({ term = '', type, byName }: ProductQuery): Promise<Reading> {
  const key = keyOf(term);
  if (type === 'Formulation' && /\d/.test(key)) {
    const facetFilters = anyOf('ingredientKeys', [key]);
    const [count] = await countsOf(index, [{ facetFilters }]);
    if (count) return { facetFilters };
  }
  const inNames: Wording = {
    restrictSearchableAttributes: ['name', 'nameStems'],
    queryType: 'prefixAll',
  };
  // The letter of a vitamin is a whole name, and in a description it would be any "a" or "e".
  const vitamin: Wording = {
    query: stemmed(term).join(' '),
    queryType: 'prefixNone',
    typoTolerance: false,
    restrictSearchableAttributes: ['substance', 'name', 'nameStems', 'ingredientNames'],
  };
  const isVitamin = !byName && /^[acdek] vitamin$/.test(key);
  const reading = isVitamin ? vitamin : await readingOf(index, term, byName ? inNames : {});
  if (!key) return reading;
  return {
    ...reading,
    optionalFilters: [`nameKeys:${key}<score=2>`, `substanceKeys:${key}<score=1>`],
  };
}

function parametersOf(query: ProductQuery, wording: Wording, ignored?: Facet): Parameters {
  const { locale, type, selection = {}, scope = {} } = query;
  const pH = pHOf(selection.pH?.[0]);
  return {
    ...wording,
    numericFilters: pH === undefined ? [] : [`pHMin<=${pH}`, `pHMax>=${pH}`],
    facetFilters: [
      ...(wording.facetFilters ?? []),
      // A product with no page in this language would be a card that leads nowhere.
      ...anyOf('locales', [locale]),
      ...anyOf('productType', type && [type]),
      ...termFacets.flatMap((facet) => anyOf(facet, scope[facet])),
      ...termFacets.flatMap((facet) => (facet === ignored ? [] : anyOf(facet, selection[facet]))),
    ],
  };
}

/** A facet's options are counted without its own choices, since one more choice widens the list. */
async function countFacets(query: ProductQuery, wording: Wording): Promise<FacetCounts> {
  if (isWordless(query.term)) return {};
  const chosen = termFacets.filter((facet) => query.selection?.[facet]?.length);
  const others = termFacets.filter((facet) => !chosen.includes(facet));
  const counting = { indexName: index, hitsPerPage: 0 };
  const replies = await searchIndexes([
    { ...counting, ...parametersOf(query, wording), facets: others },
    ...chosen.map((facet) => ({
      ...counting,
      ...parametersOf(query, wording, facet),
      facets: [facet],
    })),
  ]);
  return Object.fromEntries(replies.flatMap(({ facets = {} }) => Object.entries(facets)));
}

export async function searchProducts(query: ProductQuery): Promise<Results<ProductSummary>> {
  const { isApproximate, ...wording } = await wordingOf(query);
  const [results, facets] = await Promise.all([
    searchCards<ProductSummary>({ ...query, index }, parametersOf(query, wording)),
    query.withCounts ? countFacets(query, wording) : undefined,
  ]);
  return { ...results, facets, isApproximate };
}

/** The products that have exactly this name or code, or else that are this substance alone. */
export async function productsNamed(term: string): Promise<string[]> {
  const key = keyOf(term);
  if (!key) return [];
  const replies = await searchIndexes(
    ['nameKeys', 'substanceKeys'].map((attribute) => ({
      indexName: index,
      facetFilters: anyOf(attribute, [key]),
      attributesToRetrieve: ['objectID'],
      hitsPerPage: 100,
    })),
  );
  const { hits = [], nbHits = 0 } = replies.find(({ nbHits }) => nbHits) ?? {};
  return hits.length < nbHits ? [] : hits.map(({ objectID }) => objectID);
}

export function productsByIds(ids: readonly string[], locale: Locale): Promise<ProductSummary[]> {
  return cardsByIds(index, ids, locale);
}
