import type { ProductEntry } from '../../../codegen/generated/model';
import type { Locale } from '../../messages';
import { productFacts, type Fact } from './product-facts';
import { summariseProduct, type ProductSummary } from './product-summary';

export interface Compared extends ProductSummary {
  facts: Fact[];
}

export function toCompared(entry: ProductEntry, locale: Locale): Compared {
  return { ...summariseProduct(entry), facts: productFacts(entry, locale) };
}
