import type { ProductSummary } from '../../features/catalogue/product-summary';

export interface ProductDocument {
  id: string;
  name: string;
  kind?: string;
  revisionDate?: string;
  /** The language of its file, where that is not the page's. */
  otherLanguage?: string;
}

/** What links to a product, which its own entry cannot tell. */
export interface Related {
  /** For the absolute addresses of structured data. */
  origin: string;
  formulations: ProductSummary[];
  documents: ProductDocument[];
  /** The product's chosen datasheet, else its newest technical one. */
  datasheet?: ProductDocument;
}
