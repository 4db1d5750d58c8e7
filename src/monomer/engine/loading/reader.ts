import { JSDOM } from 'jsdom';
import type { Dependencies } from '../content/cache-tags';
import type { CommonReads } from '../content/common-reads';
import {
  filterTags,
  matchingQuery,
  matchingVariables,
  type EntryFilter,
} from '../content/entry-filter';
import { isOfType, type ModelTypes } from '../content/model';
import { readList, type RawNode } from '../content/replies';
import { createSanitiser, remembering, type Sanitiser } from '../content/sanitise';
import type { ContentSource } from '../content/source';
import type { Entry } from '../content/types';
import { findIds } from '../lists/find-ids';
import { requireCount } from '../lists/paged';
import type { Query } from '../lists/query-types';
import { LinkResolver } from '../routing/link-resolver';
import type { RouteTable } from '../routing/route-table';
import { Assembler, type AssemblyContext } from './assembler';
import { EntryGraph } from './entry-graph';
import { summaryOf, summarySource, type PageSummary } from './page-summaries';

/** The server's one sanitiser. */
export const sanitise: Sanitiser = remembering(createSanitiser(new JSDOM('').window));

export type TypeId<Types extends ModelTypes> = keyof Types['entries'] & string;

/** Reads entries in one locale, and notes each as a dependency of the page. */
export class ContentReader<Types extends ModelTypes> {
  constructor(
    private readonly source: ContentSource,
    private readonly routes: RouteTable,
    readonly locale: Types['locale'],
    readonly dependencies: Dependencies,
    /** For published content alone. */
    private readonly kept?: CommonReads,
  ) {}

  /** The entries that a query finds. Without a `limit`, it gives them all. */
  async find<Type extends TypeId<Types>>(
    type: Type,
    query: NoInfer<Query<Types, Type>> & { skip?: number; limit?: number },
  ): Promise<Types['entries'][Type][]> {
    const { skip = 0, limit } = query;
    requireCount('skip', skip, 0);
    requireCount('limit', limit ?? 0, 0);
    const ids = await this.findIds(type, query);
    return this.byIds(type, ids.slice(skip).slice(0, limit));
  }

  /** The ids of all that a query finds, in its order. It loads no entry. */
  findIds<Type extends TypeId<Types>>(
    type: Type,
    query: NoInfer<Query<Types, Type>>,
  ): Promise<string[]> {
    const { source, locale, dependencies, kept } = this;
    const queryFor = (own: Dependencies): EntryGraph['query'] => this.newGraph(own).query;
    return findIds(type, query, { source, locale, dependencies, kept, queryFor });
  }

  /** Every entry of a type, oldest first, or those that pass a filter. */
  async all<Type extends TypeId<Types>>(
    type: Type,
    filter?: EntryFilter,
  ): Promise<Types['entries'][Type][]> {
    return this.byIds(type, await this.ids(type, filter));
  }

  async ids(type: TypeId<Types>, filter?: EntryFilter): Promise<string[]> {
    const { queries, config } = this.source;
    const everyId = queries.types[type]?.ids;
    if (!everyId) throw new Error(`The content model has no type ${type}.`);
    this.dependencies.add(...filterTags(type, filter));

    const { query } = this.newGraph();
    const lists = filter
      ? matchingVariables(filter, this.locale, config).map((variables) =>
          readList(query, matchingQuery(type), variables),
        )
      : [readList(query, everyId)];
    return [...new Set((await Promise.all(lists)).flat().map(({ sys }) => sys.id))];
  }

  /** The entries that exist and are visible, in the order of `ids`. */
  async byIds<Type extends TypeId<Types>>(
    type: Type,
    ids: readonly string[],
  ): Promise<Types['entries'][Type][]> {
    const links = ids.map((id) => this.linkTo(type, id));
    const context = await this.fetch(links);
    return links
      .flatMap((link) => new Assembler(context).entry(link) ?? [])
      .filter((entry) => isOfType<Types, Type>(entry, type));
  }

  /** What menus and cards say of these pages, without their blocks. Any other entry is left out. */
  async summaries(pages: readonly (Pick<Entry, 'sys'> | undefined)[]): Promise<PageSummary[]> {
    const { source, routes, locale, dependencies } = this;
    const links = pages.flatMap((page) =>
      page ? this.linkTo(page.sys.contentType, page.sys.id) : [],
    );
    const reader = new ContentReader(summarySource(source), routes, locale, dependencies);
    const context = await reader.fetch(links);
    return links.flatMap((link) => summaryOf(new Assembler(context).entry(link), source) ?? []);
  }

  /** Where an entry's page is in this locale, if it has one. */
  hrefOf(entryId: string): string | undefined {
    return new LinkResolver(this.routes, this.locale, this.dependencies).hrefOf(entryId);
  }

  linkTo(type: string, id: string): RawNode {
    return { __typename: this.source.model[type]?.typename ?? type, sys: { id } };
  }

  /** Fetches entries with all that they link to, ready to be assembled. */
  async fetch(roots: readonly RawNode[]): Promise<AssemblyContext> {
    const { source, routes, locale, dependencies } = this;
    const graph = this.newGraph();
    await graph.fetch(roots);
    const links = new LinkResolver(routes, locale, dependencies);
    const { assetOrigins } = source.connection;
    return { source, assetOrigins, graph, links, locale, dependencies, sanitise };
  }

  private newGraph(dependencies = this.dependencies): EntryGraph {
    return new EntryGraph(this.source, this.locale, dependencies);
  }
}
