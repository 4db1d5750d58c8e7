import { fold } from 'monomer/shared';
import type { Locale } from '../../../messages';
import {
  summaryOf,
  type DocumentCard,
  type DocumentSummary,
} from '../../documents/document-summary';
import { withoutKinds } from '../document-kinds';
import { marketFacets, type Results, type Selection } from '../facets';
import { documentNames, documentWords, noProduct, type Order } from '../indexes';
import { shortestPart } from '../records/word-endings';
import { lookalikes, nameKey, stemmed } from '../words';
import { anyOf, cardsByIds, searchCards, type Window } from './client';
import { productsNamed } from './products';
import { casDigits, countsOf, withoutLabel, type Wording } from './term';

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

/** The start or the middle of a name, for one who has no particular substance's sheet in mind. */
async function partOf(term: string, whole: Wording): Promise<Wording> {
  const words = term.match(/[\p{L}\p{N}]+(?:\p{Pd}\p{N}+)*/gu) ?? [];
  const parts = words.filter((word) => word.length >= shortestPart && !/\d/.test(word));
  if (parts.length === 0) return whole;
  const others = stemmed(term).flatMap(lookalikes).slice(0, 40);
  const tries = [whole, ...others.map((query) => ({ ...whole, query }))];
  // Asked of all documents, so that a filter cannot turn ethylparaben into part of methylparaben.
  if ((await countsOf(index, tries)).some(Boolean)) return whole;
  if (parts.length === words.length) return { query: term, queryType: 'prefixAll' };
  const query = [...words.filter((word) => !parts.includes(word)), ...parts].join(' ');
  return { query, queryType: 'prefixLast' };
}

/** A term that names a product gives that product's documents, and never those of a similar name. */
async function wordingOf(typed: string): Promise<Wording> {
  const { kinds, rest } = withoutKinds(withoutLabel(typed));
  const term = withoutLabel(rest);
  const named = await productsNamed(term);
  const whole: Wording = {
    query: casDigits(term) ?? (stemmed(term).join(' ') || (kinds.length > 0 ? '' : term)),
    queryType: 'prefixNone',
    restrictSearchableAttributes: documentWords,
  };
  const ofKind = anyOf('kinds', kinds);
  if (named.length > 0) {
    return { ...whole, facetFilters: [...ofKind, ...anyOf('product', [...named, noProduct])] };
  }
  const isLoose = kinds.length === 0 && (stemmed(term).length < 2 || /\d/.test(term));
  if (isLoose || casDigits(term)) {
    return kinds.length > 0 ? { ...whole, facetFilters: ofKind } : partOf(term, whole);
  }
  // A substance counts by its whole name alone: sodium sulfate is not sodium lauryl sulfate.
  const facetFilters = anyOf('identifierKeys', [nameKey(term)]);
  const [inBlends] = term ? await countsOf(index, [{ facetFilters }]) : [];
  if (inBlends) return { facetFilters: [...ofKind, ...facetFilters] };
  const inNames = { ...whole, restrictSearchableAttributes: documentNames };
  if (kinds.length > 0) return { ...inNames, facetFilters: ofKind };
  return {
    restrictSearchableAttributes: [...documentNames, 'nameEndings'],
    ...(await partOf(term, inNames)),
  };
}

export async function searchDocuments(query: DocumentQuery): Promise<Results<DocumentSummary>> {
  const { term, type, productId, productName, selection = {}, scope = {}, order = 'asc' } = query;
  const wording = term?.trim() ? await wordingOf(term) : {};
  const facetFilters = [
    ...anyOf('locales', [query.locale]),
    ...(wording.facetFilters ?? []),
    ...(type ? [[...anyOf('type', [type]), ...anyOf('category', [type])].flat()] : []),
    ...anyOf('product', productId ? [productId] : []),
    ...anyOf('productKeys', productName ? [fold(productName.trim())] : []),
    ...marketFacets.flatMap((facet) => [
      ...anyOf(facet, scope[facet]),
      ...anyOf(facet, selection[facet]),
    ]),
  ];
  const found = await searchCards<DocumentCard>(
    { ...query, index, order },
    { ...wording, facetFilters },
  );
  return { ...found, items: found.items.map(summaryOf) };
}

export async function documentsByIds(
  ids: readonly string[],
  locale: Locale,
): Promise<DocumentSummary[]> {
  return (await cardsByIds<DocumentCard>(index, ids, locale)).map(summaryOf);
}
