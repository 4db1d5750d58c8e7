import type { Showing } from 'monomer/blocks';
import type { ProductSummary, ProductType } from '../../features/catalogue/product-summary';
import { productType } from '../../features/catalogue/product-summary';
import { longestWindow, scopeOf, type Selection, type Term } from '../../features/search/facets';
import type { Order } from '../../features/search/indexes';
import type { ProductQuery } from '../../features/search/queries/products';
import type { Held } from '../../features/search/ui/use-results';
import type { BaseComponentEntry, Locale } from '../kit';

/** `facets` has filters at the side, `double` the markets above too, `documents` those alone. */
export type Layout = 'facets' | 'double' | 'documents';

const standardSizes: Record<Layout, number> = { facets: 9, double: 12, documents: 12 };

/** What the editor has set. */
export interface Listing {
  layout: Layout;
  locale: Locale;
  type?: ProductType;
  scope: Selection;
  pageSize: number;
}

export interface ListingData {
  terms: Term[];
  suggestions: string[];
  /** The first page. Nothing if search was down, and then the browser asks for it. */
  first?: Held<ProductSummary>;
}

export type ListingField = 'productType' | 'cardsPerPage' | 'filterBusinessUnit' | 'filterSegment';

export function listingOf(
  entry: Showing<BaseComponentEntry, ListingField>,
  layout: Layout,
  locale: Locale,
): Listing {
  const { cardsPerPage = 0 } = entry;
  const listsBoth = layout === 'documents' && !entry.productType;
  return {
    layout,
    locale,
    type: listsBoth ? undefined : productType(entry.productType),
    scope: scopeOf(entry),
    pageSize: cardsPerPage > 0 ? Math.min(cardsPerPage, longestWindow) : standardSizes[layout],
  };
}

interface Choices {
  term?: string;
  selection?: Selection;
  order?: Order;
}

type ListingQuery = Omit<ProductQuery, 'offset' | 'length'>;

/** The one search that the loader runs and the browser asks for. */
export function queryOf(listing: Listing, choices: Choices = {}): ListingQuery {
  const { layout, locale, type, scope } = listing;
  const { term, selection, order = term ? undefined : 'asc' } = choices;
  const byName = layout === 'documents';
  return { locale, type, scope, term, selection, order, byName, withCounts: !byName };
}
