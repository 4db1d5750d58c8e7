import { schemaFieldName } from '../src/monomer/backend/content/graphql/filter-fields';
import type { FieldKind } from '../src/monomer/engine/content/model';
import {
  conventionalFields,
  isProtectedField,
  matchesField,
  soleVariant,
  type SiteConfig,
} from '../src/monomer/engine/site-config';
import {
  allowedContentTypes,
  deliveredFields,
  linkTypeOf,
  maxSize,
  type ContentType,
  type Field,
} from '../src/monomer/shared/content-type';
import { fieldName, typeName } from '../src/monomer/shared/graphql-names';

export interface DescribedField {
  id: string;
  /** What views read. */
  name: string;
  /** What the schema calls it. */
  schemaName: string;
  kind: FieldKind;
  type: Field['type'];
  isLocalized: boolean;
  /** For lists: the size validation, if there is one. */
  maxItems?: number;
  /** For entry links: the types that it accepts and that exist. */
  targets: string[];
}

export interface DescribedType {
  id: string;
  typename: string;
  displayField?: string;
  fields: DescribedField[];
  variants: string[];
}

/** The content model as this site reads it: with no protected fields, and a kind for the rest. */
export function describeModel(types: readonly ContentType[], site: SiteConfig): DescribedType[] {
  const typeIds = types.map((type) => type.sys.id);
  return types.map((type) => {
    const listed = (patterns: readonly string[] | undefined, field: Field): boolean =>
      patterns?.some((pattern) => matchesField(pattern, type.sys.id, field.id)) ?? false;
    const textKind = (field: Field): FieldKind => {
      if (listed(site.htmlFields, field)) return 'html';
      return listed(site.urlFields, field) ? 'url' : 'value';
    };
    const fields = deliveredFields(type)
      // Links into other spaces need those spaces' tokens.
      .filter((field) => (field.items ?? field).type !== 'ResourceLink')
      .filter((field) => !isProtectedField(site, type.sys.id, field.id))
      .map((field) => ({
        id: field.id,
        name: fieldName(field.id),
        schemaName: schemaFieldName(field),
        kind: field.type === 'Symbol' || field.type === 'Text' ? textKind(field) : kindOf(field),
        type: field.type,
        isLocalized: field.localized === true,
        maxItems: maxSize(field.validations),
        targets: targetsOf(field, typeIds),
      }));
    return {
      id: type.sys.id,
      typename: typeName(type.sys.id),
      displayField: fields.find(({ id }) => id === type.displayField)?.name,
      fields,
      variants: variantsOf(type),
    };
  });
}

/** The content types that some page accepts as a block. */
export function blockTypesOf(types: readonly DescribedType[], site: SiteConfig): string[] {
  const targets = types.flatMap(({ id, fields }) =>
    fields
      .filter((field) => site.routes[id]?.blockFields.includes(field.name))
      .flatMap((field) => field.targets),
  );
  return [...new Set(targets)].filter((id) => !(id in site.routes));
}

function kindOf(field: Field): FieldKind {
  const link = linkTypeOf(field);
  if (field.type === 'RichText') return 'richText';
  if (field.type === 'Link') return link === 'Asset' ? 'asset' : 'entry';
  if (field.type !== 'Array') return 'value';
  if (link === undefined) return 'values';
  return link === 'Asset' ? 'assets' : 'entries';
}

function targetsOf(field: Field, typeIds: readonly string[]): string[] {
  if (linkTypeOf(field) !== 'Entry') return [];
  const allowed = allowedContentTypes(field);
  return typeIds.filter((id) => allowed.length === 0 || allowed.includes(id));
}

function variantsOf(type: ContentType): string[] {
  const field = deliveredFields(type).find(({ id }) => id === conventionalFields.variant);
  const names = field?.validations?.find((rule) => rule.in)?.in?.map(String) ?? [soleVariant];
  // The registry takes names that differ only in case or outer spaces for one.
  const keys = names.map((name) => name.trim().toLowerCase());
  return names.filter((name, index) => keys.indexOf(name.trim().toLowerCase()) === index);
}
