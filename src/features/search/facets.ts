import type { Showing } from 'monomer/blocks';
import type { BaseComponentEntry, TaxonomyTermEntry } from '../../../codegen/generated/model';

export const marketFacets = ['businessUnit', 'segment', 'subsegment'] as const;

export const termFacets = [
  ...marketFacets,
  'productClass',
  'benefit',
  'typeOfApplication',
  'galenicalForm',
  'certificationsAndStandards',
] as const;

/** Each is a product's field, an attribute of its record and a parameter of a listing's address. */
export const productFacets = [...termFacets, 'pHRange'] as const;

export type MarketFacet = (typeof marketFacets)[number];
export type Facet = (typeof productFacets)[number];

/** The chosen values of each facet: any of one facet's, and all of the facets. */
export type Selection = Partial<Record<Facet, readonly string[]>>;

/** How many matches have each value. */
export type FacetCounts = Partial<Record<Facet, Record<string, number>>>;

/** A taxonomy term as filters show it. Its key stands for it in records and addresses. */
export interface Term {
  kind: string;
  key: string;
  name: string;
  parentKey?: string;
}

export interface Results<Item> {
  items: Item[];
  total: number;
  facets?: FacetCounts;
}

/** The most items that one request returns. */
export const longestWindow = 200;

/** The most values of one facet that can be chosen together. */
export const mostChoices = 100;

export function termKey({ key, sys }: Pick<TaxonomyTermEntry, 'key' | 'sys'>): string {
  return key?.trim() || sys.id;
}

/** The market that an editor has narrowed a block to. */
export function scopeOf({
  filterBusinessUnit,
  filterSegment,
}: Showing<BaseComponentEntry, 'filterBusinessUnit' | 'filterSegment'>): Selection {
  return {
    ...(filterBusinessUnit && { businessUnit: [termKey(filterBusinessUnit)] }),
    ...(filterSegment && { segment: [termKey(filterSegment)] }),
  };
}

/** The choices in a query string. "All" chooses nothing. */
export function readSelection(parameters: URLSearchParams, prefix = ''): Selection {
  const entries = productFacets.flatMap((facet): [Facet, string[]][] => {
    const values = parameters.getAll(prefix + facet).filter((value) => value && value !== 'All');
    return values.length > 0 ? [[facet, [...new Set(values)]]] : [];
  });
  return Object.fromEntries(entries);
}
