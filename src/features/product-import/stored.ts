// The catalogue as the CMS has it, drafts included.
import type { EntryProps } from 'contentful-management';
import { contentTypeSchema, type Field } from '../../contracts/content-type';
import { ifFound, type Management } from '../../engine/management';

export type Stored = EntryProps<Record<string, Record<string, unknown> | undefined>>;

export interface Catalogue {
  fields: Map<string, Field>;
  products: Stored[];
  terms: Stored[];
}

/** Keeps a page of long products under the hosted cap on a reply's size. */
const pageSize = 500;

async function allOf(management: Management, type: string): Promise<Stored[]> {
  const all: Stored[] = [];
  for (let total = 1; all.length < total;) {
    const query = { content_type: type, order: 'sys.id', skip: all.length, limit: pageSize };
    const page = await management.entry.getMany({ query });
    all.push(...page.items);
    total = page.items.length > 0 ? page.total : 0;
  }
  return all;
}

export function catalogueOf(type: unknown, products: Stored[], terms: Stored[]): Catalogue {
  const fields = new Map(contentTypeSchema.parse(type).fields.map((field) => [field.id, field]));
  return { fields, products, terms };
}

/** Nothing, in a space that was never migrated. */
export async function readCatalogue(management: Management): Promise<Catalogue | undefined> {
  const type = await ifFound(management.contentType.get({ contentTypeId: 'product' }));
  if (!type) return undefined;
  return catalogueOf(
    type,
    ...(await Promise.all([allOf(management, 'product'), allOf(management, 'taxonomyTerm')])),
  );
}

/** Published, with no edit since. */
export function isLive({ sys }: Stored): boolean {
  return sys.publishedVersion === sys.version - 1;
}

export function textIn(
  entry: Stored | undefined,
  field: string,
  locale: string,
): string | undefined {
  const value = entry?.fields[field]?.[locale];
  return typeof value === 'string' ? value : undefined;
}
