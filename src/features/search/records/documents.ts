import { fold } from 'monomer/shared';
import type { DocumentSummary } from '../../documents/document-summary';
import { calendarDay } from '../../format';
import { marketFacets, termKey, type MarketFacet } from '../facets';
import { declared } from '../indexes';
import { defineIndex } from './kit';
import { sortKeys, text, wordings } from './texts';
import { wordEndings } from './word-endings';

/** `files` is protected. It is never read: the indexer only asks which locales have any. */
const files = 'filesCollection';

export const documents = defineIndex({
  ...declared('documents'),
  reads: {
    document: ['name', 'category', 'type', 'kind', 'revisionDate', 'product', ...marketFacets],
  },
  linked: { product: ['productName', 'page', ...marketFacets], taxonomyTerm: ['key'] },
  presence: [files],
  record(document, { byLocale, sourceLocale, publishedAt, firstPublishedAt }) {
    const { sys, product, category, type, kind } = document;
    const name = byLocale((each) => text(each.name));
    const productName = byLocale((each) => text(each.product?.productName));
    const facts = { category: text(category), type: text(type), kind: text(kind) };
    // A document with no terms of its own is in its product's markets.
    const keysOf = (facet: MarketFacet): string[] =>
      (document[facet].length > 0 ? document[facet] : (product?.[facet] ?? [])).map(termKey);
    const card = byLocale((_, locale): DocumentSummary => ({
      id: sys.id,
      name: name[locale] ?? productName[locale] ?? '',
      ...facts,
      revisionDate: calendarDay(document.revisionDate),
      // A version counts saves too, so a draft is past its first before it is ever published.
      isUpdated: publishedAt !== firstPublishedAt,
      language: sourceLocale(files, locale),
      productName: productName[locale],
    }));
    return {
      name,
      nameEndings: wordEndings(wordings(name, productName)),
      ...facts,
      product: [product, product?.page].flatMap((owner) => owner?.sys.id ?? []),
      productName: wordings(productName),
      productKeys: wordings(productName).map(fold),
      ...Object.fromEntries(marketFacets.map((facet) => [facet, keysOf(facet)])),
      sort: sortKeys(
        byLocale((_, locale) => card[locale]?.name),
        sys.id,
      ),
      card,
    };
  },
});
