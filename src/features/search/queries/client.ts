import type { SearchForHits, SearchParamsObject, SearchResponse } from 'algoliasearch';
import { siteSearchClient } from '../../../engine/search-client';
import type { Locale } from '../../../i18n/messages';
import { casCheckDigit, normalCas } from '../../catalogue/identifiers';
import type { Results } from '../facets';
import { pagingReach, sortedIndex, type IndexName, type Order } from '../indexes';

const idsPerRequest = 1000;

/** What a datasheet prints before the number: CAS No., CAS RN, Nº CAS, Número CAS. */
const casLabel = /^(n\.?[º°o]?\.? ?|n[uú]mero )?cas[\W_]*(n\.?[º°o]?|nr|rn|number)?\W*(?=\d)/i;

export interface Window {
  offset: number;
  length: number;
}

export type Parameters = SearchParamsObject;

export interface CardQuery extends Window {
  index: IndexName;
  locale: Locale;
  /** Without it, the best matches come first. */
  order?: Order;
}

interface Carded<Card> {
  card?: Partial<Record<Locale, Card>>;
}

/** Any of the values. They go as they are, so no text can change the filter's meaning. */
export function anyOf(attribute: string, values: readonly string[] = []): string[][] {
  const filters = values.map((value) => `${attribute}:${value.replace(/^-/, '\\-')}`);
  return filters.length > 0 ? [filters] : [];
}

/** A whole CAS number is not the start of a longer one, which would be another substance. */
export function termParameters(typed = ''): Pick<Parameters, 'query' | 'queryType'> {
  const query = typed.trim().replace(casLabel, '');
  const cas = normalCas(query);
  const isCas = cas && (/\D/.test(query) || cas.endsWith(String(casCheckDigit(cas))));
  if (!isCas) return { query };
  return { query: /\D/.test(query) ? cas.replaceAll('-', '') : query, queryType: 'prefixNone' };
}

/** Signs alone would match everything. */
export function isWordless(term = ''): boolean {
  return term.trim() !== '' && !/[\p{L}\p{N}]/u.test(term);
}

export async function searchAll<Hit>(requests: SearchForHits[]): Promise<SearchResponse<Hit>[]> {
  const client = siteSearchClient('ALGOLIA_SEARCH_KEY');
  const plain = requests.map((request) => ({ attributesToHighlight: [], ...request }));
  return (await client.searchForHits<Hit>({ requests: plain })).results;
}

function cardRequest(query: CardQuery, parameters: Parameters): SearchForHits {
  const { index, locale, order, offset, length } = query;
  const indexName = order ? sortedIndex(index, locale, order) : index;
  return { ...parameters, indexName, offset, length, attributesToRetrieve: [`card.${locale}`] };
}

function cardsOf<Card>(hits: readonly (Carded<Card> | null)[], locale: Locale): Card[] {
  return hits.map((hit) => hit?.card?.[locale]).filter((card) => card !== undefined);
}

/** Past the reach of paging, a sorted list is read backwards from its other end. */
async function searchFromEnd<Card>(
  query: CardQuery,
  parameters: Parameters,
): Promise<Results<Card>> {
  const { total } = await searchCards({ ...query, offset: 0, length: 1 }, parameters);
  const end = total - query.offset;
  if (end <= 0 || end > pagingReach) return { items: [], total };
  const offset = Math.max(0, end - query.length);
  const order = query.order === 'asc' ? 'desc' : 'asc';
  const backwards = { ...query, order, offset, length: end - offset } as const;
  return { items: (await searchCards<Card>(backwards, parameters)).items.reverse(), total };
}

/** One window of matches, as cards in one language. */
export async function searchCards<Card>(
  query: CardQuery,
  parameters: Parameters,
): Promise<Results<Card>> {
  if (isWordless(parameters.query)) return { items: [], total: 0 };
  if (query.order && query.offset + query.length > pagingReach) {
    return searchFromEnd(query, parameters);
  }
  const [reply] = await searchAll<Carded<Card>>([cardRequest(query, parameters)]);
  return { items: cardsOf(reply?.hits ?? [], query.locale), total: reply?.nbHits ?? 0 };
}

/** The cards of the ids that are published, in the order given. */
export async function cardsByIds<Card>(
  indexName: IndexName,
  ids: readonly string[],
  locale: Locale,
): Promise<Card[]> {
  const client = siteSearchClient('ALGOLIA_SEARCH_KEY');
  const cards: Card[] = [];
  for (let start = 0; start < ids.length; start += idsPerRequest) {
    const requests = ids
      .slice(start, start + idsPerRequest)
      .map((objectID) => ({ indexName, objectID, attributesToRetrieve: [`card.${locale}`] }));
    cards.push(...cardsOf((await client.getObjects<Carded<Card>>({ requests })).results, locale));
  }
  return cards;
}
