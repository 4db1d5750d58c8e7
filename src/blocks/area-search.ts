import { documentList } from './document-list';
import { productListingBlocks } from './product-listing';
import { searchBoxBlocks } from './search-box';
import { searchMediaResults, searchResults } from './search-results';
import { relatedTerms } from './term-chips';

export const blocks = [
  ...searchBoxBlocks,
  searchResults,
  searchMediaResults,
  relatedTerms,
  ...productListingBlocks,
  documentList,
] as const;

export const pending = {
  heroBanner: [],
  formContainer: [],
  textMedia: [],
  richTextContainer: [],
  cardContainer: [],
  baseComponent: [],
} as const;
