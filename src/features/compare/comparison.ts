import type { ProductEntry } from '../../../codegen/generated/model';
import type { Locale } from '../../messages';
import { productFacts, type Fact } from '../catalogue/product-facts';
import { summariseProduct, type ProductSummary } from '../catalogue/product-summary';

export const compareLimit = 4;

/** The query parameter that names a compared product, once for each. */
export const compareParameter = 'p';

export interface Compared extends ProductSummary {
  facts: Fact[];
}

export function toCompared(entry: ProductEntry, locale: Locale): Compared {
  return { ...summariseProduct(entry), facts: productFacts(entry, locale) };
}

export function compareQuery(ids: readonly string[]): string {
  return new URLSearchParams(ids.map((id) => [compareParameter, id])).toString();
}

/** The first four different ids of a query. Anything that is no id is left out. */
export function comparedIds(query: URLSearchParams): string[] {
  const ids = query.getAll(compareParameter).filter((id) => /^[\w.-]{1,64}$/.test(id));
  return [...new Set(ids)].slice(0, compareLimit);
}
