import { defineBlock } from '../kit';
import { CallToActionView } from './call-to-action-view';
import { example } from './samples';

export const callToActionBlock = defineBlock({
  type: 'callToAction',
  view: CallToActionView,
  variants: {
    Default: {
      id: 'call-to-action',
      label: 'Call to action',
      fields: ['title', 'summary', 'buttonLabel', 'buttonPage'],
      sample: example,
    },
  },
});
