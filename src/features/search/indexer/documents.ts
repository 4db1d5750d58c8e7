import { fallbackChain } from '../../../monomer/engine/site-config';
import { calendarDay } from '../../format';
import { fold } from '../../../monomer/shared/fold';
import type { Locale } from '../../../messages';
import config from '../../../site.config';
import type { DocumentSummary } from '../../documents/document-summary';
import { marketFacets } from '../facets';
import { locales } from '../indexes';
import { byLocale, idsOf, inEachLocale, linked, linkList, sortKeys } from './nodes';
import { text, texts, wordings, type Node } from './nodes';
import type { Context, IndexedTerm, IndexRecord, Source } from './source';
import { wordEndings } from './word-endings';

const markets = marketFacets.map((facet) => linkList(facet)).join(' ');

// `files` is protected. It is never selected: the indexer only asks which locales have any.
const selection = `category type kind revisionDate ${inEachLocale('name')} ${markets}
  product { sys { id } page { sys { id } } ${inEachLocale('productName')} ${markets} }`;

type FileLookup = (id: string, locale: Locale) => Locale | undefined;

async function fileLookup(ids: readonly string[], { cms }: Context): Promise<FileLookup> {
  const having = new Map<Locale, Set<string>>();
  for (const locale of locales) {
    const only = { where: 'filesCollection_exists: true', locale };
    const nodes = await cms.read({ type: 'document', selection: '', only }, ids);
    having.set(locale, new Set(idsOf(nodes)));
  }
  return (id, locale) =>
    fallbackChain(locale, config)
      .map((code) => locales.find((each) => each === code))
      .find((code) => code && having.get(code)?.has(id));
}

function recordOf(
  node: Node,
  context: Context,
  termsOf: (list: unknown) => IndexedTerm[],
  languageOf: FileLookup,
): IndexRecord {
  const { id, publishedAt, firstPublishedAt } = node.sys;
  const [product] = linked(node.product);
  const [name, productName] = [texts(node, 'name'), texts(product, 'productName')];
  const facts = { category: text(node.category), type: text(node.type), kind: text(node.kind) };
  const owners = product ? [product, ...linked(product.page)] : [];
  // A document with no terms of its own is in its product's markets.
  const listOf = (facet: string): unknown =>
    linked(node[facet]).length > 0 ? node[facet] : product?.[facet];
  const keysOf = (facet: string): string[] => termsOf(listOf(facet)).map(({ key }) => key);
  const card = byLocale((locale): DocumentSummary => ({
    id,
    name: name[locale] ?? productName[locale] ?? '',
    ...facts,
    revisionDate: calendarDay(text(node.revisionDate)),
    // A version counts saves too, so a draft is past its first before it is ever published.
    isUpdated: publishedAt !== firstPublishedAt,
    language: languageOf(id, locale),
    productName: productName[locale],
  }));
  return {
    objectID: id,
    name,
    nameEndings: wordEndings(wordings(name, productName)),
    ...facts,
    product: idsOf(owners),
    productName: wordings(productName),
    productKeys: wordings(productName).map(fold),
    ...Object.fromEntries(marketFacets.map((facet) => [facet, keysOf(facet)])),
    sort: sortKeys(
      byLocale((locale) => card[locale]?.name),
      id,
    ),
    links: context.links(node, [...owners, ...marketFacets.map(listOf).flatMap(linked)]),
    card,
  };
}

export const documents: Source = {
  types: ['document'],
  index: 'documents',
  async records(ids, context) {
    const termsOf = await context.termLookup();
    const nodes = await context.cms.read({ type: 'document', selection }, ids);
    const languageOf = await fileLookup(idsOf(nodes), context);
    return nodes.map((node) => recordOf(node, context, termsOf, languageOf));
  },
};
