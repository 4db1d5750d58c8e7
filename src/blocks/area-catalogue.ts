import { callToActionBlocks } from './call-to-action';
import { comparisonBlock } from './comparison';
import { documentChooser } from './document-chooser';
import { downloadListBlocks } from './download-list';
import { productCarousel } from './product-carousel';
import { productDetail } from './product-detail';

export const blocks = [
  productDetail,
  productCarousel,
  comparisonBlock,
  documentChooser,
  ...downloadListBlocks,
  ...callToActionBlocks,
] as const;

export const pending = {
  heroBanner: [],
  formContainer: [],
  textMedia: [],
  richTextContainer: [],
  cardContainer: [],
  baseComponent: [],
} as const;
