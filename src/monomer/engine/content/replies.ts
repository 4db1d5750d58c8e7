// The shapes that the generated queries return, checked as they arrive.
import type { Document } from '@contentful/rich-text-types';
import type { DocumentNode } from 'graphql';
import { z } from 'zod';
import { contentLimits } from '../../shared/content-limits';
import { readPages, type ListPage, type Paging } from '../../shared/paging';
import { isRecord, listOf } from '../../shared/values/json';
import type { Reply } from './client';

const sys = z.object({ id: z.string() });

/** An entry or asset with whatever fields its fragment selects; a link has none. */
const rawNode = z.looseObject({ __typename: z.string(), sys });
export type RawNode = z.infer<typeof rawNode>;

const items = z.array(rawNode.nullable()).transform((list) => list.filter((item) => item !== null));
const collection = z.object({ total: z.number().default(0), items });

export const batchReply = z.object({ batch: collection });
const listReply = z.object({ list: collection.extend({ items: z.array(rawNode.nullable()) }) });

const optional = <Value>(schema: z.ZodType<Value>) =>
  schema.nullish().transform((value) => (value === null || value === '' ? undefined : value));

export const rawAsset = z.object({
  sys,
  url: optional(z.string()),
  title: optional(z.string()),
  description: optional(z.string()),
  contentType: optional(z.string()),
  fileName: optional(z.string()),
  size: optional(z.number()),
  width: optional(z.number()),
  height: optional(z.number()),
  /** The address of a crop, which is where the CMS names a focal point. */
  crop: optional(z.string()),
});

const linkTarget = z.object({ sys });
const anyDocument = z.custom<Document>();

function soundData(data: unknown): Record<string, unknown> {
  if (!isRecord(data)) return {};
  return !('target' in data) || linkTarget.safeParse(data.target).success ? data : {};
}

/** A draft is not validated, nor is an import, so what the renderer counts on may be missing. */
function soundNodes(nodes: unknown): Record<string, unknown>[] {
  return listOf(nodes).flatMap((node): Record<string, unknown>[] => {
    if (!isRecord(node) || typeof node.nodeType !== 'string') return [];
    const { nodeType, value } = node;
    // The renderer looks types up in plain objects.
    if (nodeType in Object.prototype) return [];
    const data = soundData(node.data);
    if (nodeType !== 'text') return [{ nodeType, data, content: soundNodes(node.content) }];
    const marks = listOf(node.marks).filter(
      (mark) => isRecord(mark) && typeof mark.type === 'string' && !(mark.type in Object.prototype),
    );
    return typeof value === 'string' ? [{ nodeType, data, value, marks }] : [];
  });
}

export function richTextOf(value: unknown): Document | undefined {
  const json = isRecord(value) ? value.json : undefined;
  if (!isRecord(json) || !Array.isArray(json.content)) return undefined;
  return anyDocument.parse({ nodeType: 'document', data: {}, content: soundNodes(json.content) });
}

/** What a link field or a list of links holds. */
export function linksOf(value: unknown): RawNode[] {
  if (!value) return [];
  return isRecord(value) && 'sys' in value ? [rawNode.parse(value)] : collection.parse(value).items;
}

/** How long a list is, beyond the page of it that was read. */
export function totalOf(value: unknown): number {
  return value ? collection.parse(value).total : 0;
}

/** Reads a `list` query to its end. */
export async function readList(
  query: (document: DocumentNode, variables: Record<string, unknown>) => Promise<Reply>,
  document: DocumentNode,
  variables: Record<string, unknown> = {},
): Promise<RawNode[]> {
  const read = async (paging: Paging): Promise<ListPage<RawNode | null>> =>
    listReply.parse((await query(document, { ...variables, ...paging })).data).list;
  const all = await readPages(read, { limit: contentLimits.maxPageSize });
  return all.filter((item) => item !== null);
}
