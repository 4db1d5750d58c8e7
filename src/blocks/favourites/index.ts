import { defineBlock, sample } from '../kit';
import * as samples from './samples';
import { FavouriteContent, FavouriteDocuments, FavouriteProducts } from './views';

const fields = ['title', 'subtitle'] as const;
const titled = (title: string) => sample('baseComponent', { title });

const products = defineBlock({
  type: 'baseComponent',
  view: FavouriteProducts,
  variants: {
    'Favourite products': {
      id: 'favourite-products',
      label: 'Favourite products',
      fields,
      options: { category: 'Products' },
      sample: titled('Favorite products'),
      sampleData: samples.products,
    },
    'Favourite formulations': {
      id: 'favourite-formulations',
      label: 'Favourite formulations',
      fields,
      options: { category: 'Formulations' },
      sample: titled('Favorite formulations'),
      sampleData: samples.formulations,
    },
  },
});

const documents = defineBlock({
  type: 'baseComponent',
  view: FavouriteDocuments,
  variants: {
    'favourite documents tabs': {
      id: 'favourite-documents',
      label: 'Favourite documents',
      fields,
      sample: titled('Favorite documents'),
      sampleData: samples.documents,
    },
  },
});

const content = defineBlock({
  type: 'baseComponent',
  view: FavouriteContent,
  variants: {
    'favourite content tabs': {
      id: 'favourite-content',
      label: 'Favourite news and media',
      fields,
      sample: titled('Favorite content'),
      sampleData: samples.content,
    },
  },
});

export const favouriteBlocks = [products, documents, content] as const;
