// Which entries of a type a loader wants, as a query.
import { parse, type DocumentNode } from 'graphql';
import { collectionName, typeName } from '../../contracts/graphql-names';

/** Fields go by their names in the GraphQL schema, so a protected one can be asked about too. */
export type EntryFilter =
  /** The field has a value, in this locale or the one that it falls back to. */
  | { having: string }
  /** The field has a value of this locale's own. */
  | { translated: string }
  /** The field links to one of these entries. */
  | { field: string; linkingTo: readonly string[] };

/** Keeps a request well under the hosted size cap, with ids of the greatest length. */
const idsPerRequest = 100;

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

/** The variables of each request that a filter takes. The CMS's filters ignore locale fallback. */
export function matchingVariables(
  filter: EntryFilter,
  locale: string,
  defaultLocale: string,
): Record<string, unknown>[] {
  if ('translated' in filter) return [{ locale, where: { [`${filter.translated}_exists`]: true } }];
  if ('having' in filter) {
    const where = { [`${filter.having}_exists`]: true };
    return [...new Set([defaultLocale, locale])].map((code) => ({ locale: code, where }));
  }
  return Array.from({ length: Math.ceil(filter.linkingTo.length / idsPerRequest) }, (_, index) => {
    const ids = filter.linkingTo.slice(index * idsPerRequest, (index + 1) * idsPerRequest);
    return { where: { [filter.field]: { sys: { id_in: ids } } } };
  });
}
