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
  ],
  defaults: { heroBanner: 'default banner', richTextContainer: 'plain text block' },
  pending,
});
