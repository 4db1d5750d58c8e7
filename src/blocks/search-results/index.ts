import { defineBlock, sample } from '../kit';
import * as samples from './samples';
import { SearchMediaResults, SearchResults } from './views';

export const searchResults = defineBlock({
  type: 'baseComponent',
  view: SearchResults,
  variants: {
    'search results': {
      id: 'search-results',
      label: 'Search results: products and formulations',
      fields: ['title', 'subtitle', 'cardsPerPage'],
      sample: sample('baseComponent', { title: 'In the catalogue' }),
      sampleData: samples.products,
    },
  },
});

export const searchMediaResults = defineBlock({
  type: 'baseComponent',
  view: SearchMediaResults,
  variants: {
    'Search results by media type': {
      id: 'search-media-results',
      label: 'Search results: news and media',
      fields: ['title', 'subtitle', 'mediaType'],
      sample: sample('baseComponent', { title: 'In news and media' }),
      sampleData: { example: samples.media },
    },
  },
});
