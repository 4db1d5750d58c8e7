import { sampleProductsOf } from '../../features/requests/sample-product';
import { defineBlock, sample } from '../kit';
import { sampleProducts } from '../sample-values';
import { SampleBasket } from './sample-basket';

export const sampleBasket = defineBlock({
  type: 'baseComponent',
  view: SampleBasket,
  variants: {
    'sample request floating box': {
      id: 'sample-request',
      label: 'Sample basket',
      fields: ['title', 'subtitle', 'buttonLabel', 'buttonLink', 'form'],
      sample: sample('baseComponent', {
        title: 'Request samples',
        subtitle: 'Choose the products, and check where they are to go.',
      }),
      sampleData: { products: sampleProductsOf(sampleProducts) },
    },
  },
});
