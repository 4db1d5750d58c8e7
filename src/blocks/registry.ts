import { heroBannerBlocks } from './hero-banner';
import { createRegistry } from './kit';
import { pending } from './pending';

export const registry = createRegistry({
  blocks: [...heroBannerBlocks],
  defaults: { heroBanner: 'default banner' },
  pending,
});
