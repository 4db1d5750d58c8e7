import { searchIndexes } from 'monomer/search';
import { fold } from 'monomer/shared';
import type { Locale } from '../../../messages';
import type { DocumentSummary } from '../../documents/document-summary';
import { marketFacets, type Results, type Selection } from '../facets';
import { documentWords, type Order } from '../indexes';
import { anyOf, cardsByIds, searchCards, type Window } from './client';

const index = 'documents';

export interface DocumentQuery extends Window {
  locale: Locale;
  term?: string;
  /** A category (Product, Formulation) or a type (legal, certification, technical, catalogue). */
  type?: string;
  /** The id of a product, or of its page. */
  productId?: string;
  productName?: string;
  selection?: Selection;
  scope?: Selection;
  order?: Order;
}

/** Asked of all documents, so that a filter cannot turn ethylparaben into part of methylparaben. */
async function isWholeWords(term: string): Promise<boolean> {
  const [reply] = await searchIndexes([
    {
      indexName: index,
      query: term,
      queryType: 'prefixNone',
      typoTolerance: false,
      restrictSearchableAttributes: documentWords,
      hitsPerPage: 0,
    },
  ]);
  return Boolean(reply?.nbHits);
}

/** A term is found anywhere in a name, unless some document has it as whole words. */
export async function searchDocuments(query: DocumentQuery): Promise<Results<DocumentSummary>> {
  const { term, type, productId, productName, selection = {}, scope = {}, order = 'asc' } = query;
  const facetFilters = [
    ...(type ? [[...anyOf('type', [type]), ...anyOf('category', [type])].flat()] : []),
    ...anyOf('product', productId ? [productId] : []),
    ...anyOf('productKeys', productName ? [fold(productName.trim())] : []),
    ...marketFacets.flatMap((facet) => [
      ...anyOf(facet, scope[facet]),
      ...anyOf(facet, selection[facet]),
    ]),
  ];
  const parameters = { query: term, queryType: 'prefixAll', facetFilters } as const;
  const fromWordStarts =
    term && (await isWholeWords(term))
      ? { restrictSearchableAttributes: documentWords, typoTolerance: false }
      : {};
  return searchCards({ ...query, index, order }, { ...parameters, ...fromWordStarts });
}

export function documentsByIds(ids: readonly string[], locale: Locale): Promise<DocumentSummary[]> {
  return cardsByIds(index, ids, locale);
}
