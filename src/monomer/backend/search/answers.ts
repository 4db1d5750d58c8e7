// What each kind of query returns, once its index is in memory.
import { SearchError, searchLimits } from './errors';
import { countFacet } from './filtering';
import { highlight, highlightText } from './highlight';
import { match, rank, type Matches } from './matching';
import type { MemoryIndex } from './memory-index';
import type { Query } from './query';
import { bareName, defaults, type Settings } from './settings';
import { isWithin, project, type SearchRecord } from './values';
import { indexedWords, queryWords } from './words';

export interface OpenIndex {
  name: string;
  settings: Settings;
  memory: MemoryIndex;
  /** The admin key also reads unretrievable attributes. */
  isAdmin: boolean;
  read(ids: readonly string[]): Promise<SearchRecord[]>;
}

export function retrieved(record: SearchRecord, index: OpenIndex, wanted = ['*']): SearchRecord {
  const hidden = index.isAdmin ? [] : (index.settings.unretrievableAttributes ?? []);
  const excluded = wanted.filter((name) => name.startsWith('-')).map((name) => name.slice(1));
  return { ...project(record, wanted, [...hidden, ...excluded]), objectID: record.objectID };
}

function declaredFacets({ settings, memory }: OpenIndex, modifier: RegExp): string[] {
  const declared = (settings.attributesForFaceting ?? []).filter((each) => modifier.test(each));
  return [...memory.facets.keys()].filter((path) =>
    declared.some((each) => isWithin(path, bareName(each))),
  );
}

function facetsOf(options: Query, { mask }: Matches, index: OpenIndex): object | undefined {
  const { facets, sortFacetValuesBy, maxValuesPerFacet = defaults.maxValuesPerFacet } = options;
  if (!facets) return undefined;
  const entries = declaredFacets(index, /^(?!.*filterOnly\()/)
    .filter((path) => facets.includes(path) || facets.includes('*'))
    .flatMap((path) => {
      const counts = countFacet(path, mask, index.memory, sortFacetValuesBy);
      const pairs = counts
        .slice(0, maxValuesPerFacet)
        .map(({ value, count }): [string, number] => [value, count]);
      return pairs.length > 0 ? [[path, Object.fromEntries(pairs)] as const] : [];
    });
  return Object.fromEntries(entries);
}

function readSlots(slots: number[], index: OpenIndex): Promise<SearchRecord[]> {
  return index.read(slots.flatMap((slot) => index.memory.ids[slot] ?? []));
}

export async function search(query: Query, index: OpenIndex): Promise<object> {
  const started = performance.now();
  const { settings, memory } = index;
  const options = { ...defaults, ...settings, ...query };
  const { page = 0, offset, paginationLimitedTo: reach } = options;
  const hitsPerPage = Math.min(options.hitsPerPage, searchLimits.hitsPerPage);
  const length = offset === undefined ? hitsPerPage : (options.length ?? hitsPerPage);
  const start = offset ?? page * hitsPerPage;
  const isBeyondReach = start >= reach;

  const matches = match(options, memory);
  const ranked = isBeyondReach ? [] : rank(matches, settings, memory);
  const facets = facetsOf(options, matches, index);
  const records = await readSlots(ranked.slice(start, Math.min(start + length, reach)), index);
  const marked = options.attributesToHighlight ?? memory.layout.searchable.map(({ path }) => path);
  const highlighter = { ...options, expansions: matches.expansions };
  const hits = records.map((record) => {
    const hit = retrieved(record, index, options.attributesToRetrieve);
    if (marked.length === 0) return hit;
    const texts = project(retrieved(record, index), marked, ['objectID']);
    return { ...hit, _highlightResult: highlight(texts, highlighter) };
  });
  const nbPages = hitsPerPage && Math.ceil(Math.min(ranked.length, reach) / hitsPerPage);
  return {
    hits,
    nbHits: ranked.length,
    ...(offset === undefined ? { page, nbPages, hitsPerPage } : { offset, length }),
    facets,
    ...(isBeyondReach && { message: `you can only fetch the ${reach} hits for this query.` }),
    exhaustiveNbHits: true,
    exhaustive: { nbHits: true, facetsCount: true },
    index: index.name,
    query: query.query ?? '',
    params: new URLSearchParams({ query: query.query ?? '' }).toString(),
    processingTimeMS: Math.round(performance.now() - started),
  };
}

/** Every match, in the order of the ids, so that writes between two pages shift nothing. */
export async function browse(query: Query, index: OpenIndex, after = ''): Promise<object> {
  const { memory } = index;
  const options = { ...index.settings, hitsPerPage: searchLimits.hitsPerPage, ...query };
  const { mask } = match(options, memory);
  const all = memory.order([]).filter((slot) => mask[slot]);
  const rest = all.filter((slot) => (memory.ids[slot] ?? '') > after);
  const hitsPerPage = Math.min(options.hitsPerPage || 1, searchLimits.hitsPerPage);
  const records = await readSlots(rest.slice(0, hitsPerPage), index);
  const next = { query: { ...query, cursor: undefined }, after: records.at(-1)?.objectID };
  const cursor = Buffer.from(JSON.stringify(next)).toString('base64url');
  return {
    hits: records.map((record) => retrieved(record, index, options.attributesToRetrieve)),
    nbHits: all.length,
    hitsPerPage,
    ...(rest.length > hitsPerPage && { cursor }),
  };
}

export function searchFacet(facet: string, query: Query, index: OpenIndex): object {
  const declared = index.settings.attributesForFaceting ?? [];
  if (!declared.some((each) => each.includes('searchable(') && isWithin(facet, bareName(each)))) {
    throw new SearchError(`Add searchable(${facet}) to attributesForFaceting to search in it`);
  }
  const options = { ...defaults, ...index.settings, ...query };
  const words = queryWords(query.facetQuery ?? '');
  const counts = countFacet(facet, match(options, index.memory).mask, index.memory);
  const facetHits = counts.flatMap(({ value, count }) => {
    const expansions = words.map((word) => {
      const terms = indexedWords(value).filter((term) => term.startsWith(word));
      return { word, terms: new Map(terms.map((term) => [term, 0])) };
    });
    if (expansions.some(({ terms }) => terms.size === 0)) return [];
    return { value, count, highlighted: highlightText(value, { ...options, expansions }).value };
  });
  return { facetHits: facetHits.slice(0, query.maxFacetHits ?? 10), exhaustiveFacetsCount: true };
}
