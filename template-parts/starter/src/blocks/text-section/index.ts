import { defineBlock } from '../kit';
import { TextSectionView } from './text-section-view';
import { example } from './samples';

export const textSectionBlock = defineBlock({
  type: 'textSection',
  view: TextSectionView,
  variants: {
    Default: {
      id: 'text-section',
      label: 'Text',
      fields: ['title', 'text', 'image'],
      sample: example,
    },
  },
});
