import { defineBlock } from '../kit';
import { ProductDetail } from './product-detail';
import { detail, related } from './samples';

export const productDetail = defineBlock({
  type: 'heroBanner',
  view: ProductDetail,
  variants: {
    'Banner with Contact Form': {
      id: 'product-detail',
      label: 'Product with a request form',
      fields: ['product', 'form'],
      sample: detail,
      sampleData: related,
    },
  },
});
