// An index of every public page in every locale. It follows the model, so a new block is found too.
import { formType } from '../../shared/forms/definition';
import { textAt } from '../content/field-paths';
import type { ContentModel, SiteModel } from '../content/model';
import type { Entry } from '../content/types';
import { addressedTypes, conventionalFields, matchesField } from '../site-config';
import type { EntryIndex } from './declaration';
import { wordsOf } from './page-words';
import { searchIndexes } from './searching';

export const pageIndexName = 'site';
/** Of a record's 100 KB, for the words of all locales together. */
const wordBytes = 80_000;
const unreadOfForms = ['name', 'questions', 'submitLabel', 'successText'].map(
  (field) => `${formType}.${field}`,
);

export interface FoundPage {
  href: string;
  title: string;
  text: string;
}

export interface FoundPages {
  pages: FoundPage[];
  total: number;
  /** How many pages of results there are. */
  pageCount: number;
}

type PageRecord = { locales: string[] } & Record<keyof FoundPage, Partial<Record<string, string>>>;

interface Options {
  /** Fields and whole types that visitors do not read, as `type.field`, `*.field` or `type`. */
  without?: readonly string[];
}

/** The model, with only the fields that may hold a page's words. */
function wordedModel({ config, model }: SiteModel, without: readonly string[]): ContentModel {
  const types = Object.entries(model).map(([id, type]) => {
    const technical = [...Object.keys(conventionalFields), addressedTypes(config)[id]?.slugField];
    const fields = Object.entries(type.fields).filter(
      ([field, kind]) =>
        !/^(url|assets?)$/.test(kind) &&
        !technical.includes(field) &&
        !without.some((pattern) => pattern === id || matchesField(pattern, id, field)),
    );
    return [id, { ...type, fields: Object.fromEntries(fields) }] as const;
  });
  return Object.fromEntries(types);
}

function cutAt(text: string, bytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes));
  return text.slice(0, read);
}

/** The index that the search page reads, for `indexes` in `site.server.ts`. */
export function pageIndex(site: SiteModel, { without = [] }: Options = {}): EntryIndex {
  const { config } = site;
  const addressed = addressedTypes(config);
  const worded = wordedModel(site, [...without, ...unreadOfForms]);
  const titleSteps = Object.values(addressed).flatMap(({ title }) =>
    title.flatMap((path) => path.split('.')),
  );
  const listsOf = (types: string[]): Record<string, string[]> =>
    Object.fromEntries(
      types.map((id) => [id, [...Object.keys(worded[id]?.fields ?? {}), ...titleSteps]]),
    );
  const titleOf = (page: Entry): string =>
    textAt(page, addressed[page.sys.contentType]?.title.toReversed()) ?? config.name;
  const share = Math.floor(wordBytes / config.locales.length);

  return {
    name: pageIndexName,
    version: 1,
    settings: {
      searchableAttributes: ['title', 'text'].flatMap((attribute) =>
        config.locales.map(({ code }) => `unordered(${attribute}.${code})`),
      ),
      attributesForFaceting: ['filterOnly(locales)'],
    },
    reads: listsOf(Object.keys(addressed).filter((id) => !addressed[id]?.isPrivate)),
    linked: listsOf(Object.keys(worded).filter((id) => !(id in addressed))),
    record(_, { byLocale }): PageRecord | undefined {
      const href = byLocale((page) => page.sys.href);
      const locales = Object.keys(href).filter((code) => href[code]);
      const text = byLocale((page) => {
        const lines = wordsOf(page, worded).filter((line) => line !== titleOf(page));
        return cutAt(lines.join('\n'), share);
      });
      return locales.length > 0 ? { locales, href, title: byLocale(titleOf), text } : undefined;
    },
  };
}

/** The pages that have these words in a locale. `page` counts from 1. */
export async function findPages(query: string, locale: string, page: number): Promise<FoundPages> {
  const within = (attribute: string): string => `${attribute}.${locale}`;
  const [reply] = await searchIndexes<PageRecord>([
    {
      indexName: pageIndexName,
      query: cutAt(query, 200),
      page: page - 1,
      hitsPerPage: 20,
      facetFilters: [`locales:${locale}`],
      restrictSearchableAttributes: ['title', 'text'].map(within),
    },
  ]);
  const pages = (reply?.hits ?? []).map(({ href, title, text }) => ({
    href: href[locale] ?? '',
    title: title[locale] ?? '',
    text: text[locale] ?? '',
  }));
  return { pages, total: reply?.nbHits ?? 0, pageCount: reply?.nbPages ?? 0 };
}
