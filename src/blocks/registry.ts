import { faqBlocks } from './faq';
import { heroBannerBlocks } from './hero-banner';
import { createRegistry } from './kit';
import { pending } from './pending';
import { richTextBlocks } from './rich-text';

export const registry = createRegistry({
  blocks: [...heroBannerBlocks, ...richTextBlocks, ...faqBlocks],
  defaults: { heroBanner: 'default banner', richTextContainer: 'plain text block' },
  pending,
});
