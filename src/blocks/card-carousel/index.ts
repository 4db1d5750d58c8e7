import { cardContainerFields, richTextContainerFields } from '../../features/cards/cards-header';
import { defineBlock } from '../kit';
import { CardCarousel } from './card-carousel';
import { CategoryCard, IconCard, PictureCard } from './cards';
import * as samples from './samples';
import { Testimonial } from './testimonial';

const oneAcross = { 0: 1, 600: 1, 900: 1, 1200: 1 };
const threeAcross = { 0: 1.12, 600: 2, 900: 3, 1200: 3 };
const fourAcross = { 0: 1.25, 600: 2, 900: 3, 1200: 4 };

const cardCarousel = defineBlock({
  type: 'cardContainer',
  view: CardCarousel,
  variants: {
    'star-rating testimonial slider': {
      id: 'testimonial-slider',
      label: 'Testimonials with stars',
      fields: cardContainerFields,
      options: { Card: Testimonial, perView: oneAcross, controls: 'pages', tone: 'ink' },
      sample: samples.testimonials,
    },
    'Icon card carousel': {
      id: 'icon-carousel',
      label: 'Carousel of icon tiles',
      fields: cardContainerFields,
      options: { Card: IconCard, perView: fourAcross, controls: 'arrows', tone: 'mist' },
      sample: samples.functions,
    },
    'Product category card carousel': {
      id: 'product-category-carousel',
      label: 'Carousel of categories',
      fields: cardContainerFields,
      options: { Card: CategoryCard, perView: threeAcross, controls: 'arrows', controlsFrom: 4 },
      sample: samples.categories,
    },
  },
});

const textCardCarousel = defineBlock({
  type: 'richTextContainer',
  view: CardCarousel,
  variants: {
    'Cards Slider': {
      id: 'cards-slider',
      label: 'Carousel of picture cards',
      fields: richTextContainerFields,
      options: { Card: PictureCard, perView: threeAcross, controls: 'arrows' },
      sample: samples.laboratories,
    },
  },
});

export const cardCarouselBlocks = [cardCarousel, textCardCarousel] as const;
