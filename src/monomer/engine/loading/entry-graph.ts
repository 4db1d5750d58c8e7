import type { DocumentNode } from 'graphql';
import { contentLimits } from '../../shared/content-limits';
import { messageOf } from '../../shared/user-error';
import { splitIds } from '../content/batches';
import { cacheTags, type Dependencies } from '../content/cache-tags';
import { roomForIds, TooBigError, type Reply } from '../content/client';
import { contentTypeOf, isPageType } from '../content/model';
import { listPageSize, type TypeQueries } from '../content/queries';
import { batchReply, linksOf, richTextOf, totalOf, type RawNode } from '../content/replies';
import type { ContentSource } from '../content/source';
import { log } from '../log';
import { maxDepth, type FetchedContent } from './assembler';
import { linkedIds } from './rich-text-links';

/** Fetches entries and all that they link to, a level at a time, in one batch a type. */
export class EntryGraph implements FetchedContent {
  readonly entries = new Map<string, RawNode>();

  readonly embedded = new Map<string, RawNode>();

  readonly failures = new Map<string, string>();
  private readonly requested = new Set<string>();

  constructor(
    private readonly source: ContentSource,
    private readonly locale: string,
    private readonly dependencies: Dependencies,
  ) {}

  async fetch(roots: readonly RawNode[]): Promise<void> {
    let level = roots;
    for (let depth = 0; depth <= maxDepth && level.length > 0; depth++) {
      level = await this.fetchOneLevel(level);
    }
  }

  /** Fetches entries, and gives their links that are yet to be followed. */
  async fetchOneLevel(level: readonly RawNode[]): Promise<RawNode[]> {
    const fetched = await this.fetchEntries(level);
    const links = [...this.fieldLinks(fetched), ...(await this.richTextLinks(fetched))];
    return links.filter((link) => !isPageType(this.source, link.__typename));
  }

  fetchAssets(ids: readonly string[]): Promise<RawNode[]> {
    return this.inBatches(this.source.queries.assets, ids);
  }

  query = async (document: DocumentNode, variables: Record<string, unknown>): Promise<Reply> => {
    const reply = await this.source.client.query(document, variables);
    if (reply.isStale) this.dependencies.isDegraded = true;
    if (reply.deadLinks.length > 0) {
      log.warn({ links: reply.deadLinks }, 'Linked content is missing or not published');
    }
    // Publishing the missing target must refresh this page too.
    for (const { linkType, linkId = '' } of reply.deadLinks) {
      this.dependencies.add(cacheTags.link(linkType, linkId));
    }
    return reply;
  };

  private async fetchEntries(links: readonly RawNode[]): Promise<RawNode[]> {
    const { model, queries } = this.source;
    const typenames = [...new Set(links.map((link) => link.__typename))];
    const batches = typenames.map(async (typename) => {
      const ids = links.filter((link) => link.__typename === typename).map(({ sys }) => sys.id);
      const fresh = this.claim(typename, ids);
      this.dependencies.add(...fresh.map(cacheTags.entry));
      const type = queries.types[contentTypeOf(model, typename) ?? ''];
      if (!type) return [];
      return this.inBatches(type.batch, fresh, type.batchSize, (batch) => this.read(type, batch));
    });
    const fetched = (await Promise.all(batches)).flat();
    for (const entry of fetched) this.entries.set(entry.sys.id, entry);
    return fetched;
  }

  /** Reads entries, and again at each further offset for those with a longer list. */
  private async read(type: TypeQueries, ids: string[], skip = 0): Promise<RawNode[]> {
    const entries = await this.batch(type.batch, ids, skip > 0 ? { skip } : {});
    const end = skip + listPageSize;
    const longer = entries.filter((entry) =>
      type.pagedLists.some((name) => totalOf(entry[name]) > end),
    );
    if (longer.length === 0) return entries;

    const rests = await this.read(
      type,
      longer.map(({ sys }) => sys.id),
      end,
    );
    for (const entry of longer) {
      const rest = rests.find(({ sys }) => sys.id === entry.sys.id);
      for (const name of type.pagedLists) {
        entry[name] = { items: [...linksOf(entry[name]), ...linksOf(rest?.[name])] };
      }
    }
    return entries;
  }

  private async batch(document: DocumentNode, ids: string[], paging = {}): Promise<RawNode[]> {
    const variables = { ids, limit: ids.length, locale: this.locale, ...paging };
    const { data, unknownIds = [] } = await this.query(document, variables);
    for (const id of unknownIds) this.failures.set(id, 'The CMS does not answer.');
    return batchReply.parse(data).batch.items;
  }

  /** A failed request is noted against its ids, so that it costs only the blocks that need them. */
  private async inBatches(
    document: DocumentNode,
    ids: readonly string[],
    maxCount: number = contentLimits.maxPageSize,
    read = (batch: string[]) => this.batch(document, batch),
  ): Promise<RawNode[]> {
    if (ids.length === 0) return [];
    const readAll = async (batches: string[][]): Promise<RawNode[]> =>
      (await Promise.all(batches.map(readOne))).flat();
    const readOne = (batch: string[]): Promise<RawNode[]> =>
      read(batch).catch((error: unknown) => {
        const half = Math.floor(batch.length / 2);
        if (error instanceof TooBigError && half > 0)
          return readAll([batch.slice(0, half), batch.slice(half)]);
        for (const id of batch) this.failures.set(id, messageOf(error));
        return [];
      });
    return readAll(splitIds(ids, maxCount, roomForIds(document)));
  }

  private fieldLinks(entries: readonly RawNode[]): RawNode[] {
    return this.valuesOf(entries, ['entry', 'entries']).flatMap(linksOf);
  }

  private async richTextLinks(entries: readonly RawNode[]): Promise<RawNode[]> {
    const documents = this.valuesOf(entries, ['richText']).flatMap(
      (value) => richTextOf(value) ?? [],
    );
    const targets = (linkType: 'Entry' | 'Asset'): string[] =>
      this.claim(
        linkType,
        documents.flatMap((document) => linkedIds(document, linkType)),
      );
    const [links, assets] = await Promise.all([
      this.inBatches(this.source.queries.entryTypes, targets('Entry')),
      this.fetchAssets(targets('Asset')),
    ]);
    for (const link of links) this.embedded.set(`Entry ${link.sys.id}`, link);
    for (const asset of assets) this.embedded.set(`Asset ${asset.sys.id}`, asset);
    return links;
  }

  private valuesOf(entries: readonly RawNode[], kinds: readonly string[]): unknown[] {
    const { model } = this.source;
    return entries.flatMap((entry) =>
      Object.entries(model[contentTypeOf(model, entry.__typename) ?? '']?.fields ?? {})
        .filter(([, kind]) => kinds.includes(kind))
        .map(([name]) => entry[name]),
    );
  }

  /** The ids not asked for yet, which is what ends cycles. */
  private claim(group: string, ids: readonly string[]): string[] {
    const fresh = [...new Set(ids)].filter((id) => !this.requested.has(`${group} ${id}`));
    for (const id of fresh) this.requested.add(`${group} ${id}`);
    return fresh;
  }
}
