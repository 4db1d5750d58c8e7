import type { ProductEntry } from '../../../codegen/generated/model';

export interface SampleChoice {
  sku: string;
  name: string;
}

/** What a request on a product's page is about. */
export interface Subject {
  name: string;
  sku?: string;
  /** What can be sampled: the product itself, or else a formulation's ingredients. */
  samples: SampleChoice[];
}

export function subjectOf(product: ProductEntry): Subject {
  const used = product.ingredients.flatMap((line) => line.product ?? []);
  const choices = (used.length > 0 ? used : [product]).flatMap(({ sku, productName }) =>
    sku ? [[sku, { sku, name: productName ?? sku }] as const] : [],
  );
  return {
    name: product.productName ?? '',
    sku: product.sku,
    samples: [...new Map(choices).values()],
  };
}
