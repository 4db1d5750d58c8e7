// The generated TypeScript that stands on top of @graphql-codegen's output.
import { fallbackChain, type SiteConfig } from '../src/monomer/engine/site-config';
import { blockTypesOf, type DescribedType } from './describe-model';
import { batchSize, pagedLists, routeSelection } from './operations';

const quote = JSON.stringify;

function union(values: readonly string[]): string {
  return values.map((value) => quote(value)).join(' | ') || 'never';
}

function datesOf({ fields }: DescribedType): string[] {
  return fields.filter(({ type }) => type === 'Date').map(({ name }) => name);
}

function byId(types: readonly DescribedType[], value: (type: DescribedType) => string): string {
  return `{\n${types.map((type) => `${quote(type.id)}: ${value(type)},`).join('\n')}}`;
}

/** Apart from the model, so that an island with texts need not load that. */
export function localesModule({ locales }: SiteConfig): string {
  return `
    export const locales = ${quote(locales.map(({ code }) => code))} as const;

    export type Locale = (typeof locales)[number];
  `;
}

/** Entry types, variant unions and field kinds. It imports no GraphQL, so browsers may load it. */
export function modelModule(types: readonly DescribedType[], site: SiteConfig): string {
  const entries = types.map(({ typename, fields, variants }) => {
    const html = union(fields.filter(({ kind }) => kind === 'html').map(({ name }) => name));
    return `
      export interface ${typename}Entry
        extends Entry<'${typename}'>, Clean<Fragments.${typename}Fragment, Links, ${html}> {}
      export type ${typename}Variant = ${union(variants)};`;
  });
  const links = types.map(({ id, typename }) => {
    const isPage = id in site.routes;
    return `${typename}: ${isPage ? `Entry<'${typename}'>` : `${typename}Entry`};`;
  });
  const dated = types.filter((type) => datesOf(type).length > 0);
  const [{ code: standard }] = site.locales;
  const hasGaps = site.locales.some(({ code }) => !fallbackChain(code, site).includes(standard));
  const kinds = ({ typename, displayField, fields }: DescribedType): string =>
    quote({
      typename,
      displayField,
      fields: Object.fromEntries(fields.map(({ name, kind }) => [name, kind])),
      translated: hasGaps
        ? fields.filter(({ isLocalized }) => isLocalized).map(({ name }) => name)
        : undefined,
    });

  return `
    import type { Clean, ContentModel, Entry } from 'monomer/blocks';
    import type * as Fragments from './documents';
    import type { Locale } from './locales';

    interface Links { ${links.join('\n')} }
    ${entries.join('\n')}

    export type { Locale };

    export type Types = {
      locale: Locale;
      entries: ${byId(types, ({ typename }) => `${typename}Entry`)};
      variants: ${byId(types, ({ typename }) => `${typename}Variant`)};
      dates: ${byId(dated, (type) => union(datesOf(type)))};
      blockType: ${union(blockTypesOf(types, site))};
    };

    export const model: ContentModel = ${byId(types, kinds)};
  `;
}

export function queriesModule(types: readonly DescribedType[], site: SiteConfig): string {
  const queriesOf = (type: DescribedType): string => `{
    batch: documents.${type.typename}BatchDocument,
    batchSize: ${batchSize(type)},
    pagedLists: ${quote(pagedLists(type).map(({ name }) => name))},
    localized: ${quote(type.fields.filter(({ isLocalized }) => isLocalized).map(({ name }) => name))},
    ${datesOf(type).length > 0 ? `dates: ${quote(datesOf(type))},` : ''}
    ids: documents.${type.typename}IdsDocument,
    ${routeSelection(type, site) ? `routes: documents.${type.typename}RoutesDocument,` : ''}
    ${site.templates?.[type.id] ? `recentRoutes: documents.${type.typename}RecentRoutesDocument,` : ''}
  }`;
  return `
    import type { ContentQueries } from 'monomer/blocks';
    import * as documents from './documents';

    export const queries: ContentQueries = {
      assets: documents.AssetBatchDocument,
      entryTypes: documents.EntryTypesDocument,
      routeVersions: documents.RouteVersionsDocument,
      types: ${byId(types, queriesOf)},
    };
  `;
}
