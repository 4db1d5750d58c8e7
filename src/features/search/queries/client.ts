import type { SearchParamsObject } from 'algoliasearch';
import { recordsByIds, searchIndexes } from 'monomer/search';
import type { Locale } from '../../../messages';
import type { Results } from '../facets';
import {
  isListed,
  locales,
  pagingReach,
  shardCount,
  sortedIndex,
  type IndexName,
  type Order,
} from '../indexes';
import { acrossShards, byKey, type Keyed, type ReadStretches, type Stretch } from './shards';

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

interface Sortable {
  sort?: Partial<Record<Locale, string>>;
}

/** How many matches each shard has, and a way to read their sort keys. */
async function shardsOf(
  indexName: string,
  locale: Locale,
  parameters: Parameters,
): Promise<{ sizes: number[]; read: ReadStretches }> {
  const keysOnly = {
    attributesToRetrieve: [`sort.${locale}`],
    attributesToHighlight: [],
    facets: [],
  };
  const within = (shard: number): Parameters & { indexName: string } => ({
    ...parameters,
    ...keysOnly,
    indexName,
    filters: [parameters.filters, `shard:${shard}`].filter(Boolean).join(' AND '),
  });
  const shards = Array.from({ length: shardCount }, (_, shard) => shard);
  const counts = await searchIndexes(shards.map((shard) => ({ ...within(shard), hitsPerPage: 0 })));
  const readOne = async ({ shard, offset, length }: Stretch): Promise<Keyed[]> => {
    const requests = Array.from({ length: Math.ceil(length / hitsPerPage) }, (_, page) => ({
      ...within(shard),
      offset: offset + page * hitsPerPage,
      length: Math.min(hitsPerPage, length - page * hitsPerPage),
    }));
    const replies = requests.length > 0 ? await searchIndexes<Sortable>(requests) : [];
    const hits = replies.flatMap((reply) => reply.hits);
    return hits.map(({ objectID, sort }) => ({ id: objectID, key: sort?.[locale] ?? '' }));
  };
  return {
    sizes: counts.map(({ nbHits = 0 }) => nbHits),
    read: (stretches) => Promise.all(stretches.map(readOne)),
  };
}

/** Z to A is read backwards. */
async function readSorted<Card>(
  indexName: string,
  query: CardQuery,
  parameters: Parameters,
  sortedIn = query.locale,
): Promise<Results<Card>> {
  const { index, locale, order, offset, length } = query;
  if (order === 'asc' && offset + length <= pagingReach)
    return readWindow(indexName, query, parameters);
  const { total } = await readWindow(indexName, { ...query, offset: 0, length: 1 }, parameters);
  const end = order === 'asc' ? Math.min(offset + length, total) : total - offset;
  const start = order === 'asc' ? offset : Math.max(0, end - length);
  if (end <= start) return { items: [], total };
  let items: Card[];
  if (end <= pagingReach) {
    const window = { ...query, offset: start, length: end - start };
    ({ items } = await readWindow<Card>(indexName, window, parameters));
  } else {
    const { sizes, read } = await shardsOf(indexName, sortedIn, parameters);
    const found = await acrossShards(sizes, { start, end }, read);
    items = await cardsByIds(
      index,
      found.map(({ id }) => id),
      locale,
    );
  }
  return { items: order === 'asc' ? items : items.reverse(), total };
}

async function allKeys(index: IndexName, locale: Locale, parameters: Parameters): Promise<Keyed[]> {
  const request = {
    ...parameters,
    indexName: index,
    hitsPerPage,
    attributesToRetrieve: [`sort.${locale}`],
  };
  const first = await searchIndexes<Sortable>([request]);
  const { nbHits: total = 0, nbPages = 1 } = first[0] ?? {};
  if (total > pagingReach) {
    const { sizes, read } = await shardsOf(index, locale, parameters);
    return (await read(sizes.map((length, shard) => ({ shard, offset: 0, length })))).flat();
  }
  const more = Array.from({ length: nbPages - 1 }, (_, at) => ({ ...request, page: at + 1 }));
  const replies = [...first, ...(more.length > 0 ? await searchIndexes<Sortable>(more) : [])];
  const hits = replies.flatMap((reply) => reply.hits);
  return hits.map(({ objectID, sort }) => ({ id: objectID, key: sort?.[locale] ?? '' }));
}

/** For an order that no index has: the keys of all matches are read, and sorted here. */
async function sortHere<Card>(query: CardQuery, parameters: Parameters): Promise<Results<Card>> {
  const { index, locale, order, offset, length } = query;
  const all = (await allKeys(index, locale, parameters)).sort(byKey);
  const shown = (order === 'asc' ? all : all.reverse()).slice(offset, offset + length);
  const ids = shown.map(({ id }) => id);
  return { items: await cardsByIds(index, ids, locale), total: all.length };
}

/** One window of matches, as cards in one language. */
export async function searchCards<Card>(
  query: CardQuery,
  parameters: Parameters,
): Promise<Results<Card>> {
  if (isWordless(parameters.query)) return { items: [], total: 0 };
  if (!query.order) {
    // With no term, no match is better than another, and the index lists them from A to Z.
    return isListed(query.index) && !parameters.query && !parameters.optionalFilters
      ? readSorted(query.index, { ...query, order: 'asc' }, parameters, locales[0])
      : readWindow(query.index, query, parameters);
  }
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
