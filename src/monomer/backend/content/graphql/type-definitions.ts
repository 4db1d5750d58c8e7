import {
  allowedContentTypes,
  deliveredFields,
  linkTypeOf,
  type ContentType,
  type Field,
} from '../../../shared/content-type';
import {
  collectionName,
  fieldName,
  lowerFirst,
  typeName,
  upperFirst,
} from '../../../shared/graphql-names';
import {
  builtInTypes,
  collectionType,
  filterType,
  pagingArguments,
  sysOrder,
} from './built-in-types';
import {
  fieldFilters,
  isOrderable,
  orderValues,
  scalarTypes,
  schemaFieldName,
} from './filter-fields';

/** Collects definitions; a nested filter that several fields need is written once. */
type Definitions = Set<string>;

/** The schema that hosted Contentful generates for a content model, as SDL. */
export function typeDefinitions(model: readonly ContentType[]): string {
  const definitions: Definitions = new Set([builtInTypes]);
  for (const type of model) defineContentType(type, model, definitions);
  defineLinkingCollections('Asset', typesLinkingTo(model, linksToAssets), definitions);

  const roots = ['Asset', ...model.map((type) => typeName(type.sys.id))].map(
    (name) => `
      ${lowerFirst(name)}(id: String!, preview: Boolean, locale: String): ${name}
      ${rootCollection(name)}`,
  );
  definitions.add(`type Query { ${roots.join('\n')} ${rootCollection('Entry')} }`);
  return [...definitions].join('\n');
}

function rootCollection(name: string): string {
  const query = `where: ${name}Filter, order: [${name}Order]`;
  return `${lowerFirst(name)}Collection(${pagingArguments}, ${query}): ${name}Collection`;
}

function defineContentType(
  type: ContentType,
  model: readonly ContentType[],
  definitions: Definitions,
): void {
  const name = typeName(type.sys.id);
  const fields = deliveredFields(type);
  const nestedFilters = fields.flatMap((field) => {
    const target = soleTarget(field, model);
    if (!target) return [];
    const filter = `cf${typeName(target.sys.id)}NestedFilter`;
    definitions.add(filterType(filter, deliveredFields(target).flatMap(fieldFilters)));
    return `${fieldName(field.id)}: ${filter}`;
  });

  definitions.add(`type ${name} implements Entry {
    _id: ID!
    sys: Sys!
    contentfulMetadata: ContentfulMetadata!
    linkedFrom(allowedLocales: [String]): ${name}LinkingCollections
    ${fields.map((field) => defineField(name, field, model, definitions)).join('\n')}
  }`);
  definitions.add(collectionType(`${name}Collection`, name));
  definitions.add(filterType(`${name}Filter`, [...fields.flatMap(fieldFilters), ...nestedFilters]));
  definitions.add(orderType(`${name}Order`, type));

  const linksHere = (field: Field): boolean => mayLinkTo(field, type.sys.id);
  defineLinkingCollections(name, typesLinkingTo(model, linksHere), definitions);
}

function defineField(
  owner: string,
  field: Field,
  model: readonly ContentType[],
  definitions: Definitions,
): string {
  const name = schemaFieldName(field);
  const ownType = owner + upperFirst(fieldName(field.id));

  if (field.type === 'RichText') {
    definitions.add(richTextTypes(ownType));
    return `${name}(locale: String): ${ownType}`;
  }
  if (field.type === 'ResourceLink') return `${name}(locale: String): ResourceLink`;
  if (field.type === 'Link') {
    const target = defineTarget(ownType, field, model, definitions);
    return `${name}(preview: Boolean, locale: String): ${target}`;
  }
  if (field.type !== 'Array') return `${name}(locale: String): ${scalarTypes[field.type]}`;
  if (field.items?.type === 'Symbol') return `${name}(locale: String): [String]`;
  if (field.items?.type === 'ResourceLink') {
    return `${name}(${pagingArguments}): ResourceLinkCollection`;
  }
  if (linkTypeOf(field) === 'Asset') return `${name}(${pagingArguments}): AssetCollection`;

  const item = defineTarget(`${ownType}Item`, field, model, definitions);
  definitions.add(collectionType(`${ownType}Collection`, item));
  const sole = soleTarget(field, model);
  if (sole) definitions.add(orderType(`${ownType}CollectionOrder`, sole));
  const query = sole
    ? `where: ${item}Filter, order: [${ownType}CollectionOrder]`
    : `where: ${defineSharedFilter(ownType, field, model, definitions)}`;
  return `${name}(${pagingArguments}, ${query}): ${ownType}Collection`;
}

/** A link that allows several types is a union, even if only one of them exists. */
function defineTarget(
  unionName: string,
  field: Field,
  model: readonly ContentType[],
  definitions: Definitions,
): string {
  if (linkTypeOf(field) === 'Asset') return 'Asset';
  const sole = soleTarget(field, model);
  if (sole) return typeName(sole.sys.id);
  const members = existingTargets(field, model).map((type) => typeName(type.sys.id));
  if (members.length === 0) return 'Entry';
  definitions.add(`union ${unionName} = ${members.join(' | ')}`);
  return unionName;
}

/** A list of several types filters by the fields that all of them have. */
function defineSharedFilter(
  ownType: string,
  field: Field,
  model: readonly ContentType[],
  definitions: Definitions,
): string {
  const [first = [], ...others] = existingTargets(field, model).map((type) =>
    deliveredFields(type).flatMap(fieldFilters),
  );
  const shared = first.filter((filter) => others.every((filters) => filters.includes(filter)));
  definitions.add(filterType(`${ownType}Filter`, shared));
  return `${ownType}Filter`;
}

function defineLinkingCollections(
  target: string,
  sources: readonly ContentType[],
  definitions: Definitions,
): void {
  const name = `${target}LinkingCollections`;
  const collections = sources.map((source) => {
    const sourceName = typeName(source.sys.id);
    const order = `${name}${sourceName}CollectionOrder`;
    definitions.add(orderType(order, source));
    const field = collectionName(source.sys.id);
    return `${field}(${pagingArguments}, order: [${order}]): ${sourceName}Collection`;
  });
  definitions.add(`type ${name} {
    entryCollection(${pagingArguments}): EntryCollection
    ${collections.join('\n')}
  }`);
}

function richTextTypes(name: string): string {
  return `
    type ${name} { json: JSON! links: ${name}Links! }
    type ${name}Links {
      entries: ${name}Entries!
      assets: ${name}Assets!
      resources: ${name}Resources!
    }
    type ${name}Entries { block: [Entry]! inline: [Entry]! hyperlink: [Entry]! }
    type ${name}Assets { block: [Asset]! hyperlink: [Asset]! }
    type ${name}Resources {
      block: [ResourceLink!]!
      inline: [ResourceLink!]!
      hyperlink: [ResourceLink!]!
    }`;
}

function orderType(name: string, type: ContentType): string {
  const names = deliveredFields(type).filter(isOrderable).map(schemaFieldName);
  return `enum ${name} { ${[...names.flatMap(orderValues), ...sysOrder].join(' ')} }`;
}

function existingTargets(field: Field, model: readonly ContentType[]): ContentType[] {
  const allowed = allowedContentTypes(field);
  return model.filter((type) => allowed.includes(type.sys.id));
}

function soleTarget(field: Field, model: readonly ContentType[]): ContentType | undefined {
  return allowedContentTypes(field).length === 1 ? existingTargets(field, model)[0] : undefined;
}

function typesLinkingTo(
  model: readonly ContentType[],
  links: (field: Field) => boolean,
): ContentType[] {
  return model.filter((type) => deliveredFields(type).some(links));
}

function linksToAssets(field: Field): boolean {
  return linkTypeOf(field) === 'Asset';
}

function mayLinkTo(field: Field, contentTypeId: string): boolean {
  const allowed = allowedContentTypes(field);
  return linkTypeOf(field) === 'Entry' && (allowed.length === 0 || allowed.includes(contentTypeId));
}
