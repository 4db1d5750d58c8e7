// Turns a document into the rows that filters, orders and searches read.
import { createHash } from 'node:crypto';
import { contentLimits } from '../../../shared/content-limits';
import type { ContentType, Field } from '../../../shared/content-type';
import { fold } from '../../../shared/fold';
import { parseDate } from '../../../shared/values/dates';
import { isRecord, listOf } from '../../../shared/values/json';
import { linksIn } from '../../../shared/values/links';
import { plainText } from '../../../shared/values/rich-text';
import type { FieldValueTable } from '../../database/tables';
import { addressTail, fileOf, tokenOf } from '../file-addresses';
import { contentSchema, type Resource } from '../resources';
import { assetType } from './asset-type';
import {
  allTextSubject,
  nameSubject,
  tagSubject,
  titleSubject,
  trashedItemSubject,
  withheldSubject,
} from './conditions';

export type ValueRow = Pick<FieldValueTable, 'field' | 'locale'> & Partial<FieldValueTable>;
type Cells = Partial<FieldValueTable>;

export const fileTokenField = 'file.token';
/** Keeps a file from being swept away, but not from being refused to those who ask for it. */
export const trashedFileField = 'file.trashed';

export function searchForm(text: string): string {
  return fold(text.normalize('NFKD')).replaceAll('\0', ' ');
}

/** Long texts are compared by their digest, which keeps the index small. */
export function exactText(text: string): string {
  if (text.length <= contentLimits.symbolLength) return text;
  return (
    text.slice(0, contentLimits.symbolLength) + createHash('sha256').update(text).digest('hex')
  );
}

function scalarCells(value: unknown): Cells {
  if (typeof value === 'string') return { text: exactText(value), folded: searchForm(value) };
  return typeof value === 'number' || typeof value === 'boolean' ? { number: Number(value) } : {};
}

function cellsOf(field: Field, value: unknown): Cells[] {
  const links = linksIn(field, value).map(({ linkType, id }) => ({
    text: exactText(id),
    link_type: linkType,
  }));
  if (field.type === 'RichText') return [{ folded: searchForm(plainText(value)) }, ...links];
  if (links.length > 0) return links;
  if (field.type === 'Array') return listOf(value).map(scalarCells);
  if (field.type === 'Date') return [{ number: parseDate(String(value)) }];
  if (field.type === 'Location' && isRecord(value)) {
    return [{ number: Number(value.lat), longitude: Number(value.lon) }];
  }
  return [field.type === 'Object' ? {} : scalarCells(value)];
}

function fileRows(locale: string, value: unknown): ValueRow[] {
  const { url, fileName, contentType, details } = fileOf(value) ?? {};
  const parts = {
    'file.fileName': fileName,
    'file.contentType': contentType,
    'file.details.size': details?.size,
    'file.details.image.width': details?.image?.width,
    'file.details.image.height': details?.image?.height,
  };
  const rows = Object.entries(parts)
    .filter(([, part]) => part !== undefined)
    .map(([field, part]) => ({ field, locale, ...scalarCells(part) }));
  if (!url) return rows;
  return [
    ...rows,
    { field: 'file.url', locale, ...scalarCells(addressTail(url)) },
    { field: fileTokenField, locale, text: tokenOf(url)?.slice(0, contentLimits.symbolLength) },
  ];
}

function contentRows(resource: Resource, type: ContentType): ValueRow[] {
  const { fields, metadata } = contentSchema.parse(resource);
  const values = type.fields.flatMap((field) =>
    Object.entries(fields[field.id] ?? {})
      .filter(([, value]) => value !== null)
      .flatMap(([locale, value]) => [
        ...cellsOf(field, value).map((cells) => ({ field: field.id, locale, ...cells })),
        ...(type === assetType && field.id === 'file' ? fileRows(locale, value) : []),
      ]),
  );
  const tags = (metadata?.tags ?? []).map(({ sys }) => ({
    field: tagSubject.field,
    locale: '',
    text: exactText(sys.id),
  }));
  const withheld = (resource.sys.withheldLocales ?? []).map((text) => ({
    field: withheldSubject.field,
    locale: '',
    text,
  }));
  return [...values, ...tags, ...withheld];
}

/** The title in every language, and the length of the shortest. */
function titleRows(rows: readonly ValueRow[], type: ContentType): ValueRow[] {
  const id = type === assetType ? 'title' : type.displayField;
  const titles = rows.filter(({ field }) => field === id).flatMap((row) => row.folded ?? []);
  if (titles.length === 0) return [];
  const number = Math.min(...titles.map(({ length }) => length));
  return [{ field: titleSubject.field, locale: '', folded: titles.join(' '), number }];
}

function trashedRows({ item }: Resource): ValueRow[] {
  if (!isRecord(item) || !isRecord(item.sys)) return [];
  const name = [item.sys.type, item.sys.id].join(':');
  const files = item.sys.type === 'Asset' ? contentSchema.parse(item).fields.file : undefined;
  const tokens = Object.values(files ?? {}).flatMap(
    (file) => tokenOf(fileOf(file)?.url ?? '') ?? [],
  );
  return [
    { field: trashedItemSubject.field, locale: '', text: name },
    ...tokens.map((text) => ({ field: trashedFileField, locale: '', text })),
  ];
}

/** Entries and assets come with their type. Anything else is found by its name. */
export function valueRows(resource: Resource, type: ContentType | undefined): ValueRow[] {
  if (!type && typeof resource.name !== 'string') return [];
  const rows: ValueRow[] = type
    ? contentRows(resource, type)
    : [{ field: nameSubject.field, locale: '', ...scalarCells(resource.name) }];
  const texts = rows.filter(({ field }) => field !== 'file.url').flatMap((row) => row.folded ?? []);
  return [
    ...rows,
    ...(type ? titleRows(rows, type) : []),
    ...(resource.sys.type === 'Trashed' ? trashedRows(resource) : []),
    { field: allTextSubject.field, locale: '', folded: [...new Set(texts)].join('\n') },
  ];
}
