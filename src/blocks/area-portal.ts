import { contactCardBlocks } from './contact-cards';
import { contactForm } from './contact-form';
import { personalBlocks } from './personal-carousel';
import { requestForm } from './request-form';
import { sampleBasket } from './sample-basket';
import { trackingDetail } from './tracking-detail';
import { trackingList } from './tracking-list';

export const blocks = [
  requestForm,
  contactForm,
  ...contactCardBlocks,
  sampleBasket,
  trackingList,
  trackingDetail,
  ...personalBlocks,
] as const;

export const pending = {
  heroBanner: [],
  formContainer: [],
  textMedia: [],
  richTextContainer: [],
  cardContainer: [],
  baseComponent: [],
} as const;
