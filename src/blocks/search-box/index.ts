import { defineBlock, sample } from '../kit';
import { SearchBar, SearchTitle } from './views';

const searchBar = defineBlock({
  type: 'baseComponent',
  view: SearchBar,
  variants: {
    'search bar': {
      id: 'search-bar',
      label: 'Search box',
      fields: ['title', 'subtitle', 'searchableItems', 'autocomplete', 'enterAction'],
      sample: sample('baseComponent', {
        title: 'What are you formulating?',
        autocomplete: true,
        enterAction: true,
      }),
    },
  },
});

const searchTitle = defineBlock({
  type: 'baseComponent',
  view: SearchTitle,
  variants: {
    'Search title block': {
      id: 'search-title',
      label: 'Title of the search page',
      fields: ['title', 'subtitle'],
      sample: sample('baseComponent', {
        title: 'Find a product or formulation',
        subtitle: 'One search covers the catalogue in all three languages.',
      }),
    },
  },
});

export const searchBoxBlocks = [searchBar, searchTitle] as const;
