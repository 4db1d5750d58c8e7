import { comparisonLoader } from './comparison/loader';
import { contactFormLoader } from './contact-form/loader';
import { documentListLoader } from './document-list/loader';
import { eventListLoaders } from './event-list/loaders';
import { jobListLoader } from './job-list/loader';
import { mediaDetailLoaders } from './media-detail/loaders';
import { mediaGridLoaders } from './media-grid/loaders';
import { personalLoaders } from './personal-carousel/loaders';
import { productDetailLoader } from './product-detail/loader';
import { productListingLoaders } from './product-listing/loaders';
import { searchResultsLoader } from './search-results/loader';
import { treeCounterLoader } from './statistics/loader';

/** Apart from the registry, which the preview loads in a browser. */
export const loaders = [
  jobListLoader,
  treeCounterLoader,
  productDetailLoader,
  comparisonLoader,
  ...productListingLoaders,
  documentListLoader,
  searchResultsLoader,
  ...mediaGridLoaders,
  ...eventListLoaders,
  ...mediaDetailLoaders,
  contactFormLoader,
  ...personalLoaders,
];
