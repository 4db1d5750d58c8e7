// Which entries of a type a loader wants, as a query.
import { parse, type DocumentNode } from 'graphql';
import { inChunks } from '../../shared/chunks';
import { collectionName, typeName } from '../../shared/graphql-names';
import { fallbackChain, type SiteConfig } from '../site-config';
import { cacheTags } from './cache-tags';

/** Fields go by their names in the GraphQL schema, so a protected one can be asked about too. */
export type EntryFilter =
  /** The field has a value, in this locale or one that it falls back to. */
  | { having: string; among?: readonly string[] }
  /** The field has a value of this locale's own. */
  | { translated: string; among?: readonly string[] }
  /** The field links to one of these entries. */
  | { field: string; linkingTo: readonly string[] };

/** Keeps a request well under the hosted size cap, with ids of the greatest length. */
export const idsPerRequest = 100;

/** Cleared when an entry that links to this one is published. */
export function backLinkTag(id: string): string {
  return `linked:${id}`;
}

const documents = new Map<string, DocumentNode>();

export function matchingQuery(type: string): DocumentNode {
  const name = typeName(type);
  const document =
    documents.get(type) ??
    parse(`query ${name}Matching(
      $skip: Int!, $limit: Int!, $preview: Boolean, $locale: String, $where: ${name}Filter
    ) {
      list: ${collectionName(type)}(
        skip: $skip, limit: $limit, preview: $preview, locale: $locale, where: $where,
        order: [sys_firstPublishedAt_ASC, sys_id_ASC]
      ) { total items { sys { id } } }
    }`);
  documents.set(type, document);
  return document;
}

function inRequests(ids: readonly string[]): { sys: { id_in: string[] } }[] {
  return inChunks(ids, idsPerRequest).map((chunk) => ({ sys: { id_in: chunk } }));
}

/** The variables of each request that a filter takes. The CMS's filters ignore locale fallback. */
export function matchingVariables(
  filter: EntryFilter,
  locale: string,
  site: SiteConfig,
): Record<string, unknown>[] {
  if ('linkingTo' in filter) {
    return inRequests(filter.linkingTo).map((targets) => ({ where: { [filter.field]: targets } }));
  }
  const [field, locales] =
    'having' in filter
      ? [filter.having, fallbackChain(locale, site).toReversed()]
      : [filter.translated, [locale]];
  return (filter.among ? inRequests(filter.among) : [{}]).flatMap((scope) =>
    locales.map((code) => ({
      locale: code,
      // A language that is out may fall back to one that is not.
      ...(code !== locale && { outOnly: false }),
      where: { ...scope, [`${field}_exists`]: true },
    })),
  );
}

/** What must be published for a filter to give another answer. */
export function filterTags(type: string, filter?: EntryFilter): string[] {
  if (filter && 'linkingTo' in filter) return filter.linkingTo.map(backLinkTag);
  return filter?.among?.map(cacheTags.entry) ?? [cacheTags.type(type)];
}
