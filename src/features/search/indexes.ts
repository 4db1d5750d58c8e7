import type { IndexSettings } from 'algoliasearch';
import type { SearchSettings } from 'monomer/search';
import type { Locale } from '../../messages';
import config from '../../site.config';
import { marketFacets, termFacets } from './facets';

export type IndexName = 'products_formulations' | 'documents' | 'medias' | 'pages' | 'assets';
export type Order = 'asc' | 'desc';

/** Raise it when records change shape: the next start then rebuilds the indexes. */
const version = 8;

/** How deep paging reaches. Algolia allows no more. */
export const pagingReach = 20_000;

/** Each holds a part of the listed records, and can be paged to its end while there are 300,000. */
export const shardCount = 16;

export const locales: readonly Locale[] = config.locales.map(({ code }) => code);

/**
 * Algolia has one order an index, and its free plan has 10 indexes. So two languages besides the
 * default have a replica from A to Z, and Z to A is read from its end.
 */
const replicaLocales = locales.slice(1, 3);

/** The index that lists matches from A to Z, if there is one. */
export function sortedIndex(name: IndexName, locale: Locale, hasTerm: boolean): string | undefined {
  if (replicaLocales.includes(locale)) return `${name}_${locale}_asc`;
  const isInOrder = !hasTerm || indexSettings[name].ranking?.[0] === 'custom';
  return locale === locales[0] && isInOrder ? name : undefined;
}

/** In `ranking`, Algolia sorts only numbers. Text is sorted by a custom ranking that comes first. */
function alphabetical(locale: Locale): IndexSettings {
  return {
    ranking: ['custom', 'typo', 'geo', 'words', 'filters', 'proximity', 'attribute', 'exact'],
    customRanking: [`asc(sort.${locale})`],
  };
}

const filterOnly = (names: string[]): string[] => names.map((name) => `filterOnly(${name})`);

const common: SearchSettings = {
  paginationLimitedTo: pagingReach,
  maxValuesPerFacet: 1000,
  attributesToHighlight: ['name'],
  // Methyl and ethyl are one typo apart, so a typo counts only when nothing matches without one.
  typoTolerance: 'min',
  // Short words are often abbreviations, and SLES is not SLS.
  minWordSizefor1Typo: 5,
  allowTyposOnNumericTokens: false,
  searchableAttributes: ['name', 'description'],
  customRanking: [`asc(sort.${config.locales[0].code})`],
};

const products: SearchSettings = {
  ...common,
  searchableAttributes: [
    // An ingredient comes before the formulations that are named after it.
    'substance',
    'name,nameStems',
    'codes,casNumbers',
    'inciNames',
    'dcb',
    'terms,stems',
    'chemicalDescription',
    'ingredientNames',
    'description,descriptionStems',
  ],
  disableTypoToleranceOnAttributes: ['codes', 'casNumbers'],
  attributesForFaceting: [
    ...termFacets,
    'productType',
    ...filterOnly([
      'shard',
      'locales',
      'ingredients',
      'nameKeys',
      'substanceKeys',
      'ingredientKeys',
    ]),
  ],
};

export const documentNames = ['name', 'productName', 'nameStems', 'kind'];

/** The attributes that hold a document's words whole. */
export const documentWords = [...documentNames, 'identifiers', 'stems'];

/** The `product` of a document that belongs to none. */
export const noProduct = 'none';

const indexSettings: Record<IndexName, SearchSettings> = {
  products_formulations: products,
  documents: {
    ...common,
    ...alphabetical(config.locales[0].code),
    searchableAttributes: [...documentWords, 'nameEndings'],
    // A sheet of another substance is worse than none.
    typoTolerance: false,
    attributesForFaceting: [
      ...marketFacets,
      ...filterOnly([
        'shard',
        'locales',
        'type',
        'category',
        'kinds',
        'product',
        'productKeys',
        'identifierKeys',
      ]),
    ],
  },
  medias: {
    ...common,
    searchableAttributes: ['name,nameStems', 'labels', 'author', 'description,stems'],
    attributesForFaceting: ['mediaType', 'labels'],
    customRanking: ['desc(time)'],
  },
  pages: common,
  assets: common,
};

interface Declared {
  name: IndexName;
  version: number;
  settings: SearchSettings;
  replicas: Record<string, IndexSettings>;
}

/** Only what visitors list from A to Z has replicas and shards. */
export function isListed(name: IndexName): boolean {
  return name === 'products_formulations' || name === 'documents';
}

/** All of an index but its records. */
export function declared(name: IndexName): Declared {
  const replicas = (isListed(name) ? replicaLocales : []).map(
    (locale) => [`${name}_${locale}_asc`, alphabetical(locale)] as const,
  );
  return { name, version, settings: indexSettings[name], replicas: Object.fromEntries(replicas) };
}
