import { defineBlock } from '../kit';
import { Faq } from './faq';
import * as samples from './samples';

const faq = defineBlock({
  type: 'cardContainer',
  view: Faq,
  variants: {
    'FAQ with search': {
      id: 'faq',
      label: 'Questions and answers',
      fields: ['topHeading', 'title', 'description', 'cards', 'buttonLabel', 'buttonLink'],
      sample: samples.faq,
    },
  },
});

export const faqBlocks = [faq] as const;
