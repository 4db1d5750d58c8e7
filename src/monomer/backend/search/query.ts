import { z } from 'zod';
import { parsed, SearchError, searchLimits } from './errors';
import { parseFacetFilter, parseFilters, parseNumericFilter, type Filter } from './filter-parser';
import { queryOptions } from './settings';
import type { SearchRecord } from './values';

const mostBoosts = 50;

const count = z.number().int().min(0);
const names = z.union([z.array(z.string()), z.string().transform((list) => list.split(','))]);
const groups = z.union([z.string(), z.array(z.union([z.string(), z.array(z.string())]))]);

/** Parameters of features that this service lacks, such as analytics, are ignored. */
const querySchema = z
  .object({
    ...queryOptions,
    query: z
      .string()
      .refine(
        (text) => Buffer.byteLength(text) <= searchLimits.queryBytes,
        `A query may have ${searchLimits.queryBytes} bytes.`,
      ),
    filters: z.string(),
    facetFilters: groups,
    numericFilters: groups,
    tagFilters: groups,
    optionalFilters: groups,
    facets: names,
    restrictSearchableAttributes: names,
    page: count,
    offset: count,
    length: count.max(searchLimits.hitsPerPage),
    cursor: z.string(),
    facetQuery: z.string().max(searchLimits.queryBytes),
    maxFacetHits: count.max(100),
  })
  .partial();

export type Query = z.infer<typeof querySchema>;

const textParameters = /^(query|filters|cursor|facetQuery|highlight(Pre|Post)Tag)$/;

function decoded(name: string, text: string): unknown {
  try {
    return textParameters.test(name) ? text : JSON.parse(text);
  } catch {
    return text;
  }
}

/** Parameters come as JSON, or encoded in one string named `params`. */
export function readQuery({ params, ...sent }: SearchRecord): Query {
  const pairs = [...new URLSearchParams(typeof params === 'string' ? params : '')];
  const encoded = Object.fromEntries(pairs.map(([name, text]) => [name, decoded(name, text)]));
  return parsed(querySchema, { ...encoded, ...sent });
}

function groupsOf(sent: Query['facetFilters']): string[][] {
  return (typeof sent === 'string' ? [sent] : (sent ?? [])).map((group) => [group].flat());
}

/** Each optional filter with its score. Those that a record passes add up. */
export function boostsOf({ optionalFilters }: Query): { filter: Filter; score: number }[] {
  const all = groupsOf(optionalFilters).flat();
  if (all.length > mostBoosts)
    throw new SearchError(`A query may have ${mostBoosts} optional filters`);
  return all.map((source) => {
    const [, condition = source, score = 1] = /^(.*)<score=(\d{1,5})>$/s.exec(source) ?? [];
    return { filter: [[parseFacetFilter(condition)]], score: Number(score) };
  });
}

export function filterOf(query: Query): Filter {
  const filter = [
    ...parseFilters(query.filters ?? ''),
    ...groupsOf(query.facetFilters).map((group) => group.map(parseFacetFilter)),
    ...groupsOf(query.numericFilters).map((group) => group.map(parseNumericFilter)),
    ...groupsOf(query.tagFilters).map((tags) =>
      tags.map((tag) => parseFacetFilter(`_tags:${tag}`)),
    ),
  ];
  if (filter.flat().length > searchLimits.filters) {
    throw new SearchError(`A query may have ${searchLimits.filters} filters`);
  }
  return filter;
}
