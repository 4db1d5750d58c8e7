import { defineBlock } from '../kit';
import { Comparison } from './comparison';
import { comparison, comparedSamples } from './samples';

export const comparisonBlock = defineBlock({
  type: 'baseComponent',
  view: Comparison,
  variants: {
    'Product comparison': {
      id: 'product-comparison',
      label: 'Products side by side',
      fields: ['title', 'subtitle'],
      sample: comparison,
      sampleData: comparedSamples,
    },
  },
});
