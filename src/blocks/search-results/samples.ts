import { summariseProduct } from '../../features/catalogue/product-summary';
import type { ProductSummary, ProductType } from '../../features/catalogue/product-summary';
import type { MediaSummary } from '../../features/media/summary';
import { sampleMarkets } from '../../features/search/samples';
import { searchUrl } from '../../features/search/ui/search-url';
import type { Held } from '../../features/search/ui/use-results';
import { picture, sampleProducts } from '../sample-values';
import type { ResultsData } from './product-results';

const term = 'skin';

function held(type: ProductType, items: ProductSummary[]): Held<ProductSummary> {
  const url = searchUrl('products', { locale: 'en', type, term });
  return { url, offset: 0, items, total: items.length };
}

const serum: ProductSummary = {
  id: 'sample-formulation',
  type: 'Formulation',
  name: 'Even-tone skin serum',
  teaser: 'A clear, cold-process serum with 4% niacinamide.',
  formulationCode: 'F-104',
  href: '/en/formulations',
  image: picture('glassware-sage-7'),
  classes: ['Serum'],
};

export const products: ResultsData = {
  terms: sampleMarkets,
  suggestions: sampleProducts.flatMap(({ inciName }) => inciName ?? []),
  example: {
    term,
    Product: held('Product', sampleProducts.map(summariseProduct)),
    Formulation: held('Formulation', [serum]),
  },
};

const stories = [
  ['News', 'A skin barrier study, repeated in winter', 'droplets-sage-11'],
  ['News', 'Squalane for skin care now comes from cane', 'leaves-sage-12'],
  ['News', 'What pH does to niacinamide on the skin', 'chromatogram-sage-13'],
  ['Release', 'Quimora opens a skin testing laboratory', 'glassware-sage-14'],
] as const;

export const media = stories.map(([type, title, art], index): MediaSummary => ({
  id: `sample-story-${index}`,
  type,
  title,
  day: `2026-0${8 - index}-14`,
  labels: [{ key: 'skin-care', name: 'Skin care' }],
  image: picture(art),
  href: '/en',
  isStandalone: true,
}));
