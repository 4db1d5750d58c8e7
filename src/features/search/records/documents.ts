import { fold } from 'monomer/shared';
import { inciNames } from '../../catalogue/identifiers';
import { productType } from '../../catalogue/product-summary';
import type { DocumentCard } from '../../documents/document-summary';
import { calendarDay } from '../../format';
import { withoutKinds } from '../document-kinds';
import { marketFacets, termKey, type MarketFacet } from '../facets';
import { declared, noProduct } from '../indexes';
import { nameKey, stemsOf } from '../words';
import { defineIndex } from './kit';
import { casForms, codesOf, substanceNames } from './substances';
import { shardOf, sortKeys, text, wordings } from './texts';
import { wordEndings } from './word-endings';

/** `files` is protected. It is never read: the indexer only asks which locales have any. */
const files = 'filesCollection';

export const documents = defineIndex({
  ...declared('documents'),
  reads: {
    document: ['name', 'category', 'type', 'kind', 'revisionDate', 'product', ...marketFacets],
  },
  linked: {
    product: [
      'productName',
      'productType',
      'page',
      'sku',
      'formulationCode',
      'inciName',
      'casNumber',
      'dcb',
      ...marketFacets,
    ],
    taxonomyTerm: ['key'],
  },
  presence: [files],
  record(document, { byLocale, sourceLocale, publishedAt, firstPublishedAt }) {
    const { sys, product, category, type, kind } = document;
    const name = byLocale((each) => text(each.name));
    const productName = byLocale((each) => text(each.product?.productName));
    const facts = { category: text(category), type: text(type), kind: text(kind) };
    // A document with no terms of its own is in its product's markets.
    const keysOf = (facet: MarketFacet): string[] =>
      (document[facet].length > 0 ? document[facet] : (product?.[facet] ?? [])).map(termKey);
    const card = byLocale((_, locale): DocumentCard => ({
      id: sys.id,
      name: name[locale] ?? productName[locale] ?? '',
      ...facts,
      revisionDate: calendarDay(document.revisionDate),
      // A version counts saves too, so a draft is past its first before it is ever published.
      isUpdated: publishedAt !== firstPublishedAt,
      changedAt: Date.parse(document.revisionDate ?? publishedAt ?? ''),
      language: sourceLocale(files, locale),
      productName: productName[locale],
    }));
    const names = wordings(name, productName);
    const isOfIngredient = product && productType(product.productType) === 'Product';
    const identifiers = [
      ...(product ? codesOf(product) : []),
      ...(isOfIngredient ? [...substanceNames(product), ...casForms(product)] : []),
    ];
    const { kinds } = withoutKinds([kind, ...wordings(name)].join(', '));
    return {
      name,
      identifiers,
      // A blend is known by each of its substances, and by all of them together.
      identifierKeys: [
        ...identifiers,
        ...(isOfIngredient ? [inciNames(text(product.inciName)).join(' ')] : []),
      ]
        .filter(Boolean)
        .map(nameKey),
      nameStems: stemsOf(names),
      stems: stemsOf(identifiers),
      kinds,
      nameEndings: wordEndings(names),
      ...facts,
      product: product
        ? [product, product.page].flatMap((owner) => owner?.sys.id ?? [])
        : [noProduct],
      productName: wordings(productName),
      productKeys: wordings(productName).map(fold),
      ...Object.fromEntries(marketFacets.map((facet) => [facet, keysOf(facet)])),
      locales: Object.keys(card),
      sort: sortKeys(
        byLocale((_, locale) => card[locale]?.name),
        sys.id,
      ),
      shard: shardOf(sys.id),
      card,
    };
  },
});
