import type { Loader } from '../engine/blocks/loaders';
import { documentListLoader } from './document-list/loader';
import type { Types } from './kit';
import { productListingLoaders } from './product-listing/loaders';
import { searchResultsLoader } from './search-results/loader';

export const loaders: Loader<Types>[] = [
  ...productListingLoaders,
  documentListLoader,
  searchResultsLoader,
];
