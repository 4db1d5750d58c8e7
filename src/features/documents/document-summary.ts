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
  /** Only then is it marked as new or updated. */
  isRecent?: boolean;
  /** The language of the file that this locale is served. Nothing if there is no file. */
  language?: Locale;
  productName?: string;
}

/** A summary as the index holds it. */
export interface DocumentCard extends DocumentSummary {
  /** Its revision's time, or else that of its last publication. */
  changedAt: number;
}

const recentMilliseconds = 90 * 24 * 60 * 60 * 1000;

export function summaryOf({ changedAt, ...summary }: DocumentCard): DocumentSummary {
  return { ...summary, isRecent: Date.now() - changedAt < recentMilliseconds };
}
