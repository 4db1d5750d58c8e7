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

/** The parameters of a listing's address. `pH` is a number that a product's range must hold. */
export const productFacets = [...termFacets, 'pH'] as const;

/** With a point or a comma. Nothing, unless it is on the scale. */
export function pHOf(typed = ''): number | undefined {
  const value = /^\d{1,2}([.,]\d{1,2})?$/.test(typed.trim())
    ? Number(typed.replace(',', '.'))
    : NaN;
  return value <= 14 ? value : undefined;
}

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
  /** Nothing has the term as it was typed, and these have one like it. */
  isApproximate?: boolean;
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
    const given = parameters.getAll(prefix + facet).filter((value) => value && value !== 'All');
    const values =
      facet === 'pH' ? given.flatMap((typed) => pHOf(typed)?.toString() ?? []).slice(0, 1) : given;
    return values.length > 0 ? [[facet, [...new Set(values)]]] : [];
  });
  return Object.fromEntries(entries);
}
