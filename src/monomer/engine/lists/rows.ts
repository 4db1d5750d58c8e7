// Reads, of every entry of a type, the few fields that a query names. The CMS's own filters ignore
// locale fallback and its order knows no language, but the values that it delivers do fall back.
import { parse, type DocumentNode } from 'graphql';
import { z } from 'zod';
import { inChunks } from '../../shared/chunks';
import { contentLimits } from '../../shared/content-limits';
import { collectionName, typeName } from '../../shared/graphql-names';
import { readPages, type ListPage, type Paging } from '../../shared/paging';
import { parseDate } from '../../shared/values/dates';
import { TooBigError, type ContentClient } from '../content/client';
import { idsPerRequest } from '../content/entry-filter';
import type { FieldKind } from '../content/model';
import { linksOf, totalOf } from '../content/replies';
import type { Row, Value } from './matching';

export interface Columns {
  type: string;
  fields: readonly (readonly [name: string, kind: FieldKind])[];
  dates: readonly string[];
}

/** Most lists of links are no longer, and with one such list a full page is within the cost cap. */
const usualLinks = 10;

const moment = z.string().nullish();
const rawRow = z.looseObject({
  sys: z.object({ id: z.string(), firstPublishedAt: moment, publishedAt: moment }),
});
type RawRow = z.infer<typeof rawRow>;
const reply = z.object({
  list: z.object({ total: z.number(), items: z.array(rawRow.nullable()) }),
});

const isLinkList = (kind: FieldKind): boolean => kind === 'entries' || kind === 'assets';
const isLink = (kind: FieldKind): boolean => kind === 'entry' || kind === 'asset';

function selection([name, kind]: Columns['fields'][number], links: number): string {
  const target = kind.startsWith('asset') ? 'sys { id }' : '... on Entry { sys { id } }';
  if (isLink(kind)) return `${name} { __typename ${target} }`;
  if (!isLinkList(kind)) return name;
  return `${name}: ${name}Collection(limit: ${links}) { total items { __typename ${target} } }`;
}

/** Apollo holds on to each document that it is given, so one query must stay one document. */
const documents = new Map<string, DocumentNode>();

function rowsQuery({ type, fields }: Columns, links: number): DocumentNode {
  // The last good replies are told apart by this name.
  const name = [`${typeName(type)}Rows${links}`, ...fields.map(([field]) => field)].join('_');
  const document =
    documents.get(name) ??
    parse(`query ${name}(
      $skip: Int!, $limit: Int!, $preview: Boolean, $locale: String, $where: ${typeName(type)}Filter
    ) {
      list: ${collectionName(type)}(
        skip: $skip, limit: $limit, preview: $preview, locale: $locale, where: $where,
        order: [sys_firstPublishedAt_ASC, sys_id_ASC]
      ) {
        total
        items {
          sys { id firstPublishedAt publishedAt }
          ${fields.map((field) => selection(field, links)).join(' ')}
        }
      }
    }`);
  documents.set(name, document);
  return document;
}

function valuesOf(raw: unknown, kind: FieldKind, isDate: boolean): Value[] {
  if (isLink(kind) || isLinkList(kind)) return linksOf(raw).map(({ sys }) => sys.id);
  return [raw].flat().flatMap((value): Value | [] => {
    if (typeof value === 'number' || typeof value === 'boolean') return value;
    if (typeof value !== 'string' || value === '') return [];
    return isDate ? (parseDate(value) ?? []) : value;
  });
}

function rowOf(raw: RawRow, { fields, dates }: Columns, now: number): Row {
  // A draft has no such dates. A preview puts it where publishing it now would.
  const instant = (text?: string | null): Value[] => [parseDate(text ?? '') ?? now];
  return {
    ...Object.fromEntries(
      fields.map(([name, kind]) => [name, valuesOf(raw[name], kind, dates.includes(name))]),
    ),
    'sys.id': [raw.sys.id],
    'sys.firstPublishedAt': instant(raw.sys.firstPublishedAt),
    'sys.publishedAt': instant(raw.sys.publishedAt),
  };
}

export async function readRows(
  query: ContentClient['query'],
  columns: Columns,
  locale: string,
): Promise<Row[]> {
  async function readAll(links: number, where?: object): Promise<RawRow[]> {
    const costs = columns.fields.map(([, kind]) => (isLinkList(kind) ? links : +isLink(kind)));
    const fitting = Math.floor(contentLimits.graphqlCost / costs.reduce((a, b) => a + b, 1));
    const read = async (paging: Paging): Promise<ListPage<RawRow | null>> =>
      reply.parse((await query(rowsQuery(columns, links), { locale, where, ...paging })).data).list;
    const found = await readPages(read, {
      limit: Math.max(1, Math.min(fitting, contentLimits.maxPageSize)),
      isTooBig: (error) => error instanceof TooBigError,
      keyOf: (row) => row?.sys.id,
    });
    return found.filter((row) => row !== null);
  }

  const rows = new Map((await readAll(usualLinks)).map((row) => [row.sys.id, row]));
  const lists = columns.fields.filter(([, kind]) => isLinkList(kind));
  let links = usualLinks;
  while (links < contentLimits.linksPerEntry) {
    const cut = [...rows.values()].filter((row) =>
      lists.some(([name]) => totalOf(row[name]) > links),
    );
    links *= 10;
    for (const chunk of inChunks(cut, idsPerRequest)) {
      const longer = await readAll(links, { sys: { id_in: chunk.map(({ sys }) => sys.id) } });
      for (const row of longer) rows.set(row.sys.id, row);
    }
  }
  const now = Date.now();
  return [...rows.values()].map((row) => rowOf(row, columns, now));
}
