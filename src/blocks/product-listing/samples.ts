import { summariseProduct } from '../../features/catalogue/product-summary';
import { sampleMarkets } from '../../features/search/samples';
import { searchUrl } from '../../features/search/ui/search-url';
import { sample, type BaseComponentEntry } from '../kit';
import { sampleProducts } from '../sample-values';
import { listingOf, queryOf, type Layout, type ListingData } from './listing-query';

const items = sampleProducts.map(summariseProduct);
const classes = items.flatMap((product) => product.classes);

function tally(values: string[]): Record<string, number> {
  const countOf = (value: string): number => values.filter((other) => other === value).length;
  return Object.fromEntries(values.map((value) => [value.toLowerCase(), countOf(value)]));
}

const facets = { productClass: tally(classes) };
const classTerms = classes.map((name) => ({ kind: 'productClass', key: name.toLowerCase(), name }));

interface Sampled {
  options: { layout: Layout };
  sample: BaseComponentEntry;
  sampleData: ListingData;
}

export function sampled(layout: Layout, title: string, subtitle: string): Sampled {
  const entry = sample('baseComponent', { title, subtitle, productType: 'Product' });
  const url = searchUrl('products', queryOf(listingOf(entry, layout, 'en')));
  return {
    options: { layout },
    sample: entry,
    sampleData: {
      terms: [...sampleMarkets, ...classTerms],
      suggestions: items.map(({ name }) => name),
      first: { items, total: items.length, facets, url, offset: 0 },
    },
  };
}
