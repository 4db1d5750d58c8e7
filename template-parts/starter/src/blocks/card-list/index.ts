import { defineBlock } from '../kit';
import { CardListView } from './card-list-view';
import { example } from './samples';

export const cardListBlock = defineBlock({
  type: 'cardList',
  view: CardListView,
  variants: {
    Default: {
      id: 'card-list',
      label: 'Cards',
      fields: ['title', 'summary', 'cards'],
      sample: example,
    },
  },
});
