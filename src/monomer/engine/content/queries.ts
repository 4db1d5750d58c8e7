import type { DocumentNode } from 'graphql';

/** How many items of a list with no size validation one request reads. */
export const listPageSize = 100;

export interface TypeQueries {
  /** Takes `$ids`, `$limit`, `$locale` and `$preview`, and `$skip` if `pagedLists` has any. */
  batch: DocumentNode;
  /** The most ids that one request may name, within the hosted cost cap. */
  batchSize: number;
  pagedLists: readonly string[];
  /** The fields that may differ from one locale to another. */
  localized: readonly string[];
  /** Its date fields, which are compared as instants. */
  dates?: readonly string[];
  /** Lists the ids of all its entries, oldest first. Takes `$skip` and `$limit`. */
  ids: DocumentNode;
  /** Routable and redirect types only: every entry's address fields, in all locales. */
  routes?: DocumentNode;
  /** Types with a template, which may be many: only those published `$since`, or with a page. */
  recentRoutes?: DocumentNode;
}

/** The generated documents of a content model. */
export interface ContentQueries {
  types: Readonly<Record<string, TypeQueries>>;
  assets: DocumentNode;
  /** Tells the content type of each id. */
  entryTypes: DocumentNode;
  /** A count and the newest publication of each type in the route table. */
  routeVersions: DocumentNode;
}
