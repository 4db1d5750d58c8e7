import { defineBlock } from '../kit';
import { ProductListing } from './product-listing';
import { sampled } from './samples';

const fields = [
  'title',
  'subtitle',
  'productType',
  'filterBusinessUnit',
  'filterSegment',
  'cardsPerPage',
] as const;

// Three blocks, since a loader knows its block but not its variant's options.
export const filterArea = defineBlock({
  type: 'baseComponent',
  view: ProductListing,
  variants: {
    'filter area': {
      id: 'filter-area',
      label: 'Catalogue with filters',
      fields,
      without: ['buttonLink'],
      ...sampled('facets', 'Ingredients', 'Narrow the range by function, benefit or pH.'),
    },
  },
});

export const doubleFilterArea = defineBlock({
  type: 'baseComponent',
  view: ProductListing,
  variants: {
    'double filter area': {
      id: 'double-filter-area',
      label: 'Catalogue by market, with filters',
      fields,
      without: ['buttonLink'],
      ...sampled('double', 'Ingredients by market', 'Choose a market, then narrow it further.'),
    },
  },
});

export const productDocumentsGrid = defineBlock({
  type: 'baseComponent',
  view: ProductListing,
  variants: {
    'product documents grid': {
      id: 'product-documents-grid',
      label: 'Products that lead to their documents',
      fields: [...fields, 'buttonLink'],
      ...sampled('documents', 'Documents by product', 'Choose a product to see its data sheets.'),
    },
  },
});

export const productListingBlocks = [filterArea, doubleFilterArea, productDocumentsGrid] as const;
