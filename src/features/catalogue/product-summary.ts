import type { Asset } from 'monomer/blocks';
import { truncate } from 'monomer/shared';
import type { ProductEntry } from '../../../codegen/generated/model';

export type ProductType = 'Product' | 'Formulation';

/** What a card shows of a product, in one language. Plain data, so it can be sent to a browser. */
export interface ProductSummary {
  id: string;
  type: ProductType;
  name: string;
  href?: string;
  sku?: string;
  /** The slogan, or else the opening of the description. */
  teaser?: string;
  image?: Asset;
  inciName?: string;
  casNumber?: string;
  formulationCode?: string;
  /** A product's functions, or a formulation's galenical forms. */
  classes: string[];
}

export const teaserLength = 160;

export function productType(stored: string | undefined): ProductType {
  return stored?.trim().toLowerCase() === 'formulation' ? 'Formulation' : 'Product';
}

export function summariseProduct(entry: ProductEntry): ProductSummary {
  const type = productType(entry.productType);
  const teaser = entry.slogan ?? entry.description?.text;
  const terms = type === 'Formulation' ? entry.galenicalForm : entry.productClass;
  return {
    id: entry.sys.id,
    type,
    name: entry.productName ?? '',
    href: entry.sys.href,
    sku: entry.sku,
    teaser: teaser && truncate(teaser, teaserLength),
    image: entry.productImage,
    inciName: entry.inciName,
    casNumber: entry.casNumber,
    formulationCode: entry.formulationCode,
    classes: terms.flatMap((term) => term.name ?? []),
  };
}
