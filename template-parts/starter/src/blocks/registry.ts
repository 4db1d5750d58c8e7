import { callToActionBlock } from './call-to-action';
import { cardListBlock } from './card-list';
import { heroBlock } from './hero';
import { createRegistry } from './kit';
import { textSectionBlock } from './text-section';

export const registry = createRegistry({
  blocks: [heroBlock, textSectionBlock, cardListBlock, callToActionBlock],
  defaults: {
    hero: 'Default',
    textSection: 'Default',
    cardList: 'Default',
    callToAction: 'Default',
  },
});
