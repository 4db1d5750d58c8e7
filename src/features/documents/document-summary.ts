import type { Locale } from '../../messages';

/** What a list shows of a document, in one language. It never names a file. */
export interface DocumentSummary {
  id: string;
  name: string;
  /** Product or Formulation. */
  category?: string;
  /** legal, certification, technical or catalogue. */
  type?: string;
  /** TDS, SDS, CoA or other. */
  kind?: string;
  revisionDate?: string;
  /** It was published more than once. */
  isUpdated: boolean;
  /** The language of the file that this locale is served. Nothing if there is no file. */
  language?: Locale;
  productName?: string;
}
