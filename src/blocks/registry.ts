import * as account from './area-account';
import * as catalogue from './area-catalogue';
import * as marketing from './area-marketing';
import * as media from './area-media';
import * as portal from './area-portal';
import * as search from './area-search';
import { cardCarouselBlocks } from './card-carousel';
import { cardGridBlocks } from './card-grid';
import { fadeSliderBlocks } from './fade-slider';
import { faqBlocks } from './faq';
import { heroBannerBlocks } from './hero-banner';
import { createRegistry } from './kit';
import { pending } from './pending';
import { richTextBlocks } from './rich-text';

export const registry = createRegistry({
  blocks: [
    ...heroBannerBlocks,
    ...cardGridBlocks,
    ...cardCarouselBlocks,
    ...fadeSliderBlocks,
    ...richTextBlocks,
    ...faqBlocks,
    ...search.blocks,
    ...account.blocks,
    ...media.blocks,
    ...marketing.blocks,
    ...catalogue.blocks,
    ...portal.blocks,
  ],
  defaults: { heroBanner: 'default banner', richTextContainer: 'plain text block' },
  pending,
});
