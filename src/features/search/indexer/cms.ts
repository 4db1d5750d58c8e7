import { parse, type DocumentNode } from 'graphql';
import { JSDOM } from 'jsdom';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Connection } from '../../../monomer/engine/connection';
import { collectionName } from '../../../monomer/shared/graphql-names';
import { splitIds } from '../../../monomer/engine/content/batches';
import { ContentClient, roomForIds } from '../../../monomer/engine/content/client';
import { readList } from '../../../monomer/engine/content/replies';
import { createSanitiser } from '../../../monomer/engine/content/sanitise';
import type { Locale } from '../../../messages';
import { aliasOf, byLocale, idsOf, linked, text, type ByLocale, type Node } from './nodes';

const sanitise = createSanitiser(new JSDOM('').window);

// A query's cost is its entries times their lists' limits. Nearly all lists are short, so a first
// pass reads many entries briefly, and a second reads again the few that were cut.
const briefly = { entries: 100, links: 6 };
const inFull = { entries: 10, links: 60 };

const batchReply = z.object({ batch: z.unknown() });

/** Apollo holds on to each document that it is given, so one text must stay one document. */
const documents = new LRUCache<string, DocumentNode>({
  max: 200,
  memoMethod: (query) => parse(query, { noLocation: true }),
});

export interface Reading {
  type: string;
  selection: string;
  /** More conditions, in GraphQL, and the locale that they are tested in. */
  only?: { where: string; locale: Locale };
}

function collectionOf(type: string): string {
  return type === 'asset' ? 'assetCollection' : collectionName(type);
}

function isCut(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if ('items' in value && 'total' in value && Number(value.total) > briefly.links) return true;
  return Object.values(value).some(isCut);
}

/** The words of a description, which may hold HTML. */
export function plainTexts(node: Node, field: string): ByLocale<string | undefined> {
  return byLocale((locale) => {
    const source = node[aliasOf(field, locale)];
    return typeof source === 'string' ? text(sanitise(source, () => undefined)?.text) : undefined;
  });
}

/** Reads published content in bulk, in every language at once, within the hosted limits. */
export class Cms {
  /** By entry, the targets of its links that are not published. */
  readonly deadLinks = new Map<string, string[]>();

  constructor(
    readonly connection: Connection,
    private readonly client: Pick<ContentClient, 'query'>,
  ) {}

  async ids(type: string): Promise<string[]> {
    const document = documents.memo(`query IndexIds_${type}($skip: Int!, $limit: Int!) {
      list: ${collectionOf(type)}(skip: $skip, limit: $limit, order: [sys_id_ASC]) {
        total items { sys { id } }
      }
    }`);
    return idsOf(await readList(this.query, document));
  }

  /** Those of the entries that are published. */
  async read(reading: Reading, ids: readonly string[]): Promise<Node[]> {
    const nodes = await this.pass(reading, ids, briefly);
    const cut = new Set(nodes.filter(isCut));
    const again = await this.pass(reading, idsOf([...cut]), inFull);
    return [...nodes.filter((node) => !cut.has(node)), ...again];
  }

  private async pass(reading: Reading, ids: readonly string[], size = briefly): Promise<Node[]> {
    if (ids.length === 0) return [];
    const { type, selection, only } = reading;
    const document = documents.memo(`query Index_${type}($ids: [String]) {
      batch: ${collectionOf(type)}(
        limit: ${size.entries} ${only ? `locale: "${only.locale}"` : ''}
        where: { sys: { id_in: $ids } ${only?.where ?? ''} }
      ) { items { sys { id publishedAt firstPublishedAt } ${selection.replaceAll('$links', `${size.links}`)} } }
    }`);
    const nodes: Node[] = [];
    for (const batch of splitIds(ids, size.entries, roomForIds(document))) {
      const { data, deadLinks } = await this.query(document, { ids: batch });
      nodes.push(...linked(batchReply.parse(data).batch));
      for (const { linkingEntryId = '', linkId = '' } of deadLinks) {
        this.deadLinks.set(linkingEntryId, [...(this.deadLinks.get(linkingEntryId) ?? []), linkId]);
      }
    }
    return nodes;
  }

  private readonly query: ContentClient['query'] = (...request) => this.client.query(...request);
}
