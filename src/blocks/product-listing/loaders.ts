import { fromIndex } from 'monomer/search';
import type { Loader, LoaderContext } from 'monomer/server';
import { loadSuggestions, loadTerms } from '../../features/search/queries/loading';
import { searchProducts } from '../../features/search/queries/products';
import { searchUrl } from '../../features/search/ui/search-url';
import { defineLoader, type BaseComponentEntry, type Types } from '../kit';
import { doubleFilterArea, filterArea, productDocumentsGrid } from '.';
import { listingOf, queryOf, type Layout, type ListingData } from './listing-query';

async function load(
  layout: Layout,
  entry: BaseComponentEntry,
  context: LoaderContext<Types>,
): Promise<ListingData> {
  const listing = listingOf(entry, layout, context.locale);
  const query = queryOf(listing);
  const window = { offset: 0, length: listing.pageSize };
  const [terms, suggestions, results] = await Promise.all([
    loadTerms(context),
    layout === 'documents' ? [] : loadSuggestions(context),
    fromIndex('products_formulations', context, () => searchProducts({ ...query, ...window })),
  ]);
  const first = results && { ...results, url: searchUrl('products', query), offset: 0 };
  return { terms, suggestions, first };
}

export const productListingLoaders: Loader<Types>[] = [
  defineLoader(filterArea, (entry, context) => load('facets', entry, context)),
  defineLoader(doubleFilterArea, (entry, context) => load('double', entry, context)),
  defineLoader(productDocumentsGrid, (entry, context) => load('documents', entry, context)),
];
