import { cardContainerFields } from '../../features/cards/cards-header';
import { defineBlock, sample } from '../kit';
import { sampleProducts } from '../sample-values';
import { ProductCarousel } from './product-carousel';

export const productCarousel = defineBlock({
  type: 'cardContainer',
  view: ProductCarousel,
  variants: {
    'product carousel': {
      id: 'product-carousel',
      label: 'Carousel of products',
      fields: cardContainerFields,
      sample: sample('cardContainer', {
        topHeading: 'Catalogue',
        title: 'Where formulators start',
        cards: [...sampleProducts],
      }),
    },
  },
});
