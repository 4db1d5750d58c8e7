import { cardContainerFields } from '../../features/cards/cards-header';
import { defineBlock, sample } from '../kit';
import { picture } from '../sample-values';
import { BeforeAfter } from './before-after';

export const beforeAfter = defineBlock({
  type: 'cardContainer',
  view: BeforeAfter,
  variants: {
    'Before and After image comparison': {
      id: 'before-after',
      label: 'Before and after',
      fields: cardContainerFields,
      sample: sample('cardContainer', {
        title: 'The same lotion, ninety days on',
        cards: [
          sample('card', { title: 'With no antioxidant', images: [picture('droplets-amber-11')] }),
          sample('card', {
            title: 'With 0.2% Tocopherol',
            images: [picture('droplets-lagoon-11')],
          }),
        ],
      }),
    },
  },
});
