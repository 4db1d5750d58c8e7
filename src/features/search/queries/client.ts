import type { SearchParamsObject } from 'algoliasearch';
import { recordsByIds, searchIndexes } from 'monomer/search';
import type { Locale } from '../../../messages';
import type { Results } from '../facets';
import { pagingReach, sortedIndex, type IndexName, type Order } from '../indexes';

const hitsPerPage = 1000;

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

/** Signs alone would match everything. */
export function isWordless(term = ''): boolean {
  return term.trim() !== '' && !/[\p{L}\p{N}]/u.test(term);
}

function cardsOf<Card>(hits: readonly Carded<Card>[], locale: Locale): Card[] {
  return hits.map((hit) => hit.card?.[locale]).filter((card) => card !== undefined);
}

async function readWindow<Card>(
  indexName: string,
  { locale, offset, length }: Omit<CardQuery, 'index'>,
  parameters: Parameters,
): Promise<Results<Card>> {
  const request = {
    ...parameters,
    indexName,
    offset,
    length,
    attributesToRetrieve: [`card.${locale}`],
  };
  const [reply] = await searchIndexes<Carded<Card>>([request]);
  return { items: cardsOf(reply?.hits ?? [], locale), total: reply?.nbHits ?? 0 };
}

/** Z to A is read backwards. A window past the reach of paging has a total, and no items. */
async function readSorted<Card>(
  indexName: string,
  query: CardQuery,
  parameters: Parameters,
): Promise<Results<Card>> {
  const { order, offset, length } = query;
  if (order === 'asc' && offset + length <= pagingReach)
    return readWindow(indexName, query, parameters);
  const { total } = await readWindow(indexName, { ...query, offset: 0, length: 1 }, parameters);
  const end = order === 'asc' ? Math.min(offset + length, total) : total - offset;
  const start = order === 'asc' ? offset : Math.max(0, end - length);
  if (end <= start || end > pagingReach) return { items: [], total };
  const window = { ...query, offset: start, length: end - start };
  const { items } = await readWindow<Card>(indexName, window, parameters);
  return { items: order === 'asc' ? items : items.reverse(), total };
}

/** For an order that no index has: the keys of all matches are read, and sorted here. */
async function sortHere<Card>(query: CardQuery, parameters: Parameters): Promise<Results<Card>> {
  const { index, locale, order, offset, length } = query;
  type Keyed = { sort?: Partial<Record<Locale, string>> };
  const request = {
    ...parameters,
    indexName: index,
    hitsPerPage,
    attributesToRetrieve: [`sort.${locale}`],
  };
  const first = await searchIndexes<Keyed>([request]);
  const { nbHits: total = 0, nbPages = 1 } = first[0] ?? {};
  if (total > pagingReach) return { items: [], total };
  const more = Array.from({ length: nbPages - 1 }, (_, at) => ({ ...request, page: at + 1 }));
  const replies = [...first, ...(more.length > 0 ? await searchIndexes<Keyed>(more) : [])];
  const keyOf = ({ sort }: Keyed): string => sort?.[locale] ?? '';
  const ids = replies
    .flatMap(({ hits }) => hits)
    .sort((one, other) => (keyOf(one) < keyOf(other) === (order === 'asc') ? -1 : 1))
    .slice(offset, offset + length)
    .map(({ objectID }) => objectID);
  return { items: await cardsByIds(index, ids, locale), total };
}

/** One window of matches, as cards in one language. */
export async function searchCards<Card>(
  query: CardQuery,
  parameters: Parameters,
): Promise<Results<Card>> {
  if (isWordless(parameters.query)) return { items: [], total: 0 };
  if (!query.order) return readWindow(query.index, query, parameters);
  const sorted = sortedIndex(query.index, query.locale, Boolean(parameters.query));
  return sorted ? readSorted(sorted, query, parameters) : sortHere(query, parameters);
}

/** The cards of the ids that are published, in the order given. */
export async function cardsByIds<Card>(
  index: IndexName,
  ids: readonly string[],
  locale: Locale,
): Promise<Card[]> {
  return cardsOf(await recordsByIds<Carded<Card>>(index, ids, [`card.${locale}`]), locale);
}
