// The GraphQL that the site sends. Fragments are flat: a linked entry is read as its id and
// loaded in the next batch, so a query's size and cost depend on one content type alone.
import { stripIgnoredCharacters } from 'graphql';
import { listPageSize } from '../src/monomer/engine/content/queries';
import {
  addressedTypes,
  conventionalFields,
  type SiteConfig,
} from '../src/monomer/engine/site-config';
import { contentLimits } from '../src/monomer/shared/content-limits';
import { collectionName } from '../src/monomer/shared/graphql-names';
import { UserError } from '../src/monomer/shared/user-error';
import type { DescribedField, DescribedType } from './describe-model';

/** The rest of a request is kept for its ids. */
const maxQueryBytes = contentLimits.graphqlRequestBytes / 2;

const batchVariables = '$ids: [String]!, $limit: Int!, $locale: String, $preview: Boolean';
const batchArguments =
  'where: { sys: { id_in: $ids } }, limit: $limit, locale: $locale, preview: $preview';
const entryLink = '__typename ... on Entry { sys { id } }';
const assetFragment = `fragment Asset on Asset {
  __typename sys { id } url title description contentType fileName size width height
  crop: url(transform: { resizeStrategy: FILL })
}`;

function isLinkList(field: DescribedField): boolean {
  return field.kind === 'entries' || field.kind === 'assets';
}

/** Lists whose length the model does not bound to one page. The loader reads them to the end. */
export function pagedLists(type: DescribedType): DescribedField[] {
  return type.fields.filter(
    (field) => isLinkList(field) && (field.maxItems ?? Infinity) > listPageSize,
  );
}

function listLimit(field: DescribedField): number {
  return Math.max(1, Math.min(field.maxItems ?? listPageSize, listPageSize));
}

function selection(field: DescribedField, type: DescribedType): string {
  const link = field.kind.startsWith('asset') ? '...Asset' : entryLink;
  if (isLinkList(field)) {
    const isPaged = pagedLists(type).includes(field);
    const paging = `limit: ${listLimit(field)}${isPaged ? ', skip: $skip' : ''}`;
    const total = isPaged ? 'total' : '';
    return `${field.name}: ${field.schemaName}(${paging}) { ${total} items { ${link} } }`;
  }
  if (field.type === 'Link') return `${field.name} { ${link} }`;
  // The ids in the JSON are loaded like any link, which costs far less than `links`.
  if (field.type === 'RichText') return `${field.name} { json }`;
  return field.type === 'Location' ? `${field.name} { lat lon }` : field.name;
}

function batchOperation(type: DescribedType): string {
  const skip = pagedLists(type).length > 0 ? ', $skip: Int = 0' : '';
  const operation = `
    fragment ${type.typename} on ${type.typename} {
      __typename sys { id }
      ${type.fields.map((field) => selection(field, type)).join('\n')}
    }
    query ${type.typename}Batch(${batchVariables}${skip}) {
      batch: ${collectionName(type.id)}(${batchArguments}) { items { ...${type.typename} } }
    }`;
  const bytes = Buffer.byteLength(stripIgnoredCharacters(operation + assetFragment));
  if (bytes > maxQueryBytes) {
    throw new UserError(
      `The query for ${type.id} is ${bytes} bytes, and may be ${maxQueryBytes}. ` +
        'Split the type, or list fields that no view reads under protectedFields.',
    );
  }
  return operation;
}

/** How many entries of a type fit one request under the hosted cost cap. */
export function batchSize(type: DescribedType): number {
  const links = type.fields.map((field) => {
    if (isLinkList(field)) return listLimit(field);
    return field.type === 'Link' ? 1 : 0;
  });
  const cost = links.reduce((sum, each) => sum + each, 1);
  if (cost > contentLimits.graphqlCost) {
    throw new UserError(
      `One entry of ${type.id} costs ${cost}, and a query may cost ${contentLimits.graphqlCost}. ` +
        'Give its lists size validations.',
    );
  }
  return Math.min(Math.floor(contentLimits.graphqlCost / cost), contentLimits.maxPageSize);
}

/** What the route table reads of a type; slugs are aliased by the locale's position. */
export function routeSelection(type: DescribedType, site: SiteConfig): string | undefined {
  if (type.id === site.redirectType) return `sys { id } from toUrl to { ${entryLink} }`;
  const route = addressedTypes(site)[type.id];
  if (!route) return undefined;
  const slugs = [route.slugField ?? [], route.slugFrom ?? []]
    .flat()
    .flatMap((field) =>
      site.locales.map(({ code }, index) => `${field}${index}: ${field}(locale: "${code}")`),
    );
  const replacement = route.replacedBy ? `${route.replacedBy} { ${entryLink} }` : '';
  const visibility = type.fields.find(({ id }) => id === conventionalFields.visibleLocales);
  return `sys { id } ${slugs.join(' ')} ${replacement} ${visibility?.name ?? ''}`;
}

function routeOperations(types: readonly DescribedType[], site: SiteConfig): string[] {
  const routed = types.filter((type) => routeSelection(type, site));
  const lists = routed.flatMap((type) => {
    const list = (name: string, variables = '', where = ''): string =>
      `query ${type.typename}${name}($skip: Int!, $limit: Int!, $preview: Boolean ${variables}) {
        list: ${collectionName(type.id)}(
          skip: $skip, limit: $limit, order: [sys_firstPublishedAt_ASC, sys_id_ASC],
          preview: $preview ${where}
        ) { total items { ${routeSelection(type, site)} } }
      }`;
    const template = site.templates?.[type.id];
    if (!template && type.id !== site.redirectType) return list('Routes');
    const recent = ['{ sys: { publishedAt_gte: $since } }'];
    if (template?.replacedBy) recent.push(`{ ${template.replacedBy}_exists: true }`);
    return [
      list('Routes'),
      list('RecentRoutes', '$since: DateTime!', `where: { OR: [${recent.join()}] }`),
    ];
  });
  const versions = routed.map(
    (type) => `${type.typename}: ${collectionName(type.id)}(limit: 1, order: sys_publishedAt_DESC) {
      total items { sys { id publishedAt publishedVersion } }
    }`,
  );
  return [...lists, `query RouteVersions { ${versions.join('\n')} }`];
}

function listOperation(type: DescribedType): string {
  return `query ${type.typename}Ids($skip: Int!, $limit: Int!, $preview: Boolean) {
    list: ${collectionName(type.id)}(
      skip: $skip, limit: $limit, order: [sys_firstPublishedAt_ASC, sys_id_ASC], preview: $preview
    ) { total items { sys { id } } }
  }`;
}

export function operations(types: readonly DescribedType[], site: SiteConfig): string {
  return [
    assetFragment,
    `query AssetBatch(${batchVariables}) {
      batch: assetCollection(${batchArguments}) { items { ...Asset } }
    }`,
    `query EntryTypes(${batchVariables}) {
      batch: entryCollection(${batchArguments}) { items { __typename sys { id } } }
    }`,
    ...routeOperations(types, site),
    ...types.flatMap((type) => [batchOperation(type), listOperation(type)]),
  ].join('\n\n');
}
