import { callToActionBlock } from './call-to-action';
import { cardListBlock } from './card-list';
import { form } from './form';
import { heroBlock } from './hero';
import { createRegistry } from './kit';
import { textSectionBlock } from './text-section';

export const registry = createRegistry({
  blocks: [heroBlock, textSectionBlock, cardListBlock, callToActionBlock, form],
  defaults: {
    hero: 'Default',
    textSection: 'Default',
    cardList: 'Default',
    callToAction: 'Default',
  },
});
