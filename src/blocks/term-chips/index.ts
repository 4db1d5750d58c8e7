import { cardContainerFields } from '../../features/cards/cards-header';
import { defineBlock, sample } from '../kit';
import { RelatedTerms } from './related-terms';

const terms = [
  'Niacinamide',
  'Squalane',
  'Sodium Hyaluronate',
  'Xanthan Gum',
  'Panthenol',
  'Humectant',
];

export const relatedTerms = defineBlock({
  type: 'cardContainer',
  view: RelatedTerms,
  variants: {
    'related terms list': {
      id: 'related-terms',
      label: 'Terms to search for',
      fields: cardContainerFields,
      sample: sample('cardContainer', {
        topHeading: 'Related terms',
        title: 'Formulators also look for',
        cards: terms.map((title) => sample('card', { title })),
      }),
    },
  },
});
