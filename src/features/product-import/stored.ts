// The catalogue as the CMS has it, drafts included.
import { allEntries, ifFound, type Management, type StoredEntry } from 'monomer/management';
import { contentTypeSchema, type Field } from 'monomer/shared';
import { formatRange, rangeOf, type RangeName } from '../catalogue/ranges';

export interface Catalogue {
  fields: Map<string, Field>;
  products: StoredEntry[];
  terms: StoredEntry[];
  /** It is as a release has it, and all that is written goes there. */
  isInRelease?: boolean;
}

export function catalogueOf(
  type: unknown,
  products: StoredEntry[],
  terms: StoredEntry[],
): Catalogue {
  const fields = new Map(contentTypeSchema.parse(type).fields.map((field) => [field.id, field]));
  return { fields, products, terms };
}

/** Nothing, in a space that was never migrated. */
export async function readCatalogue(
  management: Management,
  releaseId?: string,
): Promise<Catalogue | undefined> {
  const type = await ifFound(management.contentType.get({ contentTypeId: 'product' }));
  if (!type) return undefined;
  const entries = await Promise.all([
    allEntries(management, { content_type: 'product' }, releaseId),
    allEntries(management, { content_type: 'taxonomyTerm' }, releaseId),
  ]);
  return { ...catalogueOf(type, ...entries), isInRelease: releaseId !== undefined };
}

export function textIn(
  entry: Pick<StoredEntry, 'fields'> | undefined,
  field: string,
  locale: string,
): string | undefined {
  const value = entry?.fields[field]?.[locale];
  return typeof value === 'string' ? value : undefined;
}

/** A range as one cell, with a hyphen that any keyboard has. */
export function rangeCell(fields: StoredEntry['fields'], name: RangeName, locale: string): string {
  const values = Object.entries(fields).map(([id, byLocale]) => [id, byLocale?.[locale]] as const);
  const range = rangeOf(Object.fromEntries(values), name);
  return range
    ? formatRange(range, name).replace('–', '-').replace('≤', '<=').replace('≥', '>=')
    : '';
}
