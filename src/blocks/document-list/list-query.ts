import type { Showing } from 'monomer/blocks';
import { fold } from 'monomer/shared';
import type { DocumentSummary } from '../../features/documents/document-summary';
import { longestWindow, scopeOf, type Selection, type Term } from '../../features/search/facets';
import { searchUrl } from '../../features/search/ui/search-url';
import type { Held } from '../../features/search/ui/use-results';
import type { BaseComponentEntry, Locale } from '../kit';

export interface ListData {
  terms: Term[];
  /** The first page. Nothing if search was down, and then the browser asks for it. */
  first?: Held<DocumentSummary>;
}

/** The terms by which a chooser's cards name a type of document. */
const typeTerms = new Map([
  ['documentos legais', 'legal'],
  ['certificacoes', 'certification'],
]);

/** 0 stands for all of the documents, with no pages. */
export function pageSizeOf({
  resultsPerPage = 6,
}: Showing<BaseComponentEntry, 'resultsPerPage'>): number {
  return resultsPerPage < 0 ? 6 : Math.min(resultsPerPage, longestWindow);
}

export function firstUrl(
  entry: Showing<BaseComponentEntry, 'filterBusinessUnit' | 'filterSegment'>,
  locale: Locale,
): string {
  return searchUrl('documents', { locale, scope: scopeOf(entry), order: 'asc' });
}

export interface Narrowing {
  term: string;
  type?: string;
  productId?: string;
  productName?: string;
}

/** What a link to the list asks for. Beside an `id` or a `type`, `prod` is only their caption. */
export function narrowingOf(query: URLSearchParams, typed: string): Narrowing {
  const given = (name: string): string | undefined => query.get(name)?.slice(0, 256) || undefined;
  const named = typeTerms.get(fold(typed));
  const [type, productId] = [named ?? given('type'), given('id')];
  const productName = type || productId ? undefined : given('prod');
  return { term: named ? '' : typed, type, productId, productName };
}

export interface ListSetup {
  locale: Locale;
  scope: Selection;
  pageSize: number;
}
