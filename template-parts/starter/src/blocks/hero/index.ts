import { defineBlock } from '../kit';
import { HeroView } from './hero-view';
import { example } from './samples';

export const heroBlock = defineBlock({
  type: 'hero',
  view: HeroView,
  variants: {
    Default: {
      id: 'hero',
      label: 'Hero',
      fields: ['title', 'summary', 'image', 'buttonLabel', 'buttonPage'],
      sample: example,
    },
  },
});
