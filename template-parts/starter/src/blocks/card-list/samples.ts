import { sample } from '../kit';

export const example = sample('cardList', {
  title: 'A few things, side by side',
  cards: ['First', 'Second', 'Third'].map((place) =>
    sample('card', { title: `${place} card`, summary: 'A sentence or two about this one.' }),
  ),
});
