import type { ProductEntry } from '../../../codegen/generated/model';
import { unitsOffered, type Unit } from '../../portal/contracts/portal-terms';

/** A product that a sample can be asked of. */
export interface SampleProduct {
  id: string;
  sku: string;
  name: string;
  inciName?: string;
  units: [Unit, ...Unit[]];
}

export function sampleProductsOf(products: readonly ProductEntry[]): SampleProduct[] {
  return products.flatMap(({ sys, sku, productName, inciName, sampleUnits }) =>
    sku
      ? { id: sys.id, sku, name: productName ?? sku, inciName, units: unitsOffered(sampleUnits) }
      : [],
  );
}
