import { z } from 'zod';
import { searchLimits } from './errors';

const names = z.array(z.string().max(500)).max(1000);
const count = (max: number): z.ZodNumber => z.number().int().min(0).max(max);

export const indexName = z.string().regex(/^[^\p{C}*]{1,255}$/u, 'This is no index name.');

/** What an index sets and a query may override. */
export const queryOptions = {
  attributesToRetrieve: names,
  attributesToHighlight: names,
  disableTypoToleranceOnAttributes: names,
  highlightPreTag: z.string().max(200),
  highlightPostTag: z.string().max(200),
  hitsPerPage: count(Number.MAX_SAFE_INTEGER),
  maxValuesPerFacet: count(searchLimits.valuesPerFacet),
  minWordSizefor1Typo: count(100),
  minWordSizefor2Typos: count(100),
  queryType: z.enum(['prefixLast', 'prefixAll', 'prefixNone']),
  sortFacetValuesBy: z.enum(['count', 'alpha']),
  typoTolerance: z.union([z.boolean(), z.enum(['true', 'false', 'min', 'strict'])]),
};

/** Other settings are kept and returned, and change nothing. */
export const settingsSchema = z
  .looseObject({
    ...queryOptions,
    searchableAttributes: names.refine(
      (list) => list.join().split(',').length <= searchLimits.searchableAttributes,
      `At most ${searchLimits.searchableAttributes} attributes can be searchable.`,
    ),
    attributesForFaceting: names,
    unretrievableAttributes: names,
    ranking: names,
    customRanking: z.array(z.string().regex(/^(asc|desc)\(.+\)$/)).max(100),
    replicas: z.array(indexName).max(50),
    paginationLimitedTo: count(searchLimits.paginationLimitedTo),
  })
  .partial();

export type Settings = z.infer<typeof settingsSchema>;

export const defaults = {
  hitsPerPage: 20,
  maxValuesPerFacet: 100,
  minWordSizefor1Typo: 4,
  minWordSizefor2Typos: 8,
  paginationLimitedTo: 1000,
  highlightPreTag: '<em>',
  highlightPostTag: '</em>',
  queryType: 'prefixLast',
} as const;

/** `unordered(name)` and `afterDistinct(searchable(name))` both give `name`. */
export function bareName(declared: string): string {
  return declared.replace(/^(\s*\w+\()+|\)+\s*$/g, '').trim();
}

export interface SortKey {
  attribute: string;
  descending: boolean;
}

export function sortKeys(criteria: readonly string[] = []): SortKey[] {
  return criteria
    .filter((criterion) => /^(asc|desc)\(/.test(criterion))
    .map((key) => ({ attribute: bareName(key), descending: key.startsWith('desc') }));
}

export function orderOf({ ranking, customRanking }: Settings): SortKey[] {
  return [...sortKeys(ranking), ...sortKeys(customRanking)];
}

/** What decides how records are held in memory. */
export interface Layout {
  /** The empty path is the whole record. A lower rank matters more. */
  searchable: { path: string; rank: number }[];
  faceted: string[];
  sorted: string[];
}

export function layoutOf(settings: Settings, sorted: string[]): Layout {
  const searchable = (settings.searchableAttributes ?? []).flatMap((level, rank) =>
    level.split(',').map((attribute) => ({ path: bareName(attribute), rank })),
  );
  return {
    searchable: searchable.length > 0 ? searchable : [{ path: '', rank: 0 }],
    faceted: [...new Set([...(settings.attributesForFaceting ?? []).map(bareName), '_tags'])],
    sorted,
  };
}
