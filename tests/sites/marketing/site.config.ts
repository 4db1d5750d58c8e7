import type { SiteConfig } from 'monomer/config';

export default {
  name: 'Colorful Coin',
  locales: [
    { code: 'en-US', name: 'English', prefix: '' },
    { code: 'de-DE', name: 'Deutsch', prefix: 'de' },
  ],
  routes: {
    page: {
      slugField: 'slug',
      homeSlug: 'home',
      blockFields: ['topSection', 'pageContent', 'extraSection'],
      title: ['seo.title', 'pageName'],
      description: ['seo.description'],
      image: ['seo.image'],
    },
  },
} as const satisfies SiteConfig;
