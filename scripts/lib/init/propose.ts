// Guesses a site config from an export: which types are pages, and by which slug.
import { reservedPart } from '../../../src/monomer/engine/paths';
import type {
  AddressConfig,
  RouteConfig,
  SiteConfig,
  TemplateConfig,
} from '../../../src/monomer/engine/site-config';
import {
  deliveredFields,
  type ContentType,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { UserError } from '../../../src/monomer/shared/user-error';
import { compositionOf } from './composition';
import { localesOf } from './locales';
import { metadataOf } from './metadata';
import { fixedSlugOf, homeTypeOf, pageTypesOf } from './page-types';
import { readableFields, titleOf } from './public-fields';
import { subjectOf } from './roles';
import { entriesOf, valueOf, valuesOf, type Space } from './space';
import { isAddress, isGeneralPage, isNamedPage, isSiteWide, slugFieldOf } from './type-kinds';

const homeNames = /^\/?(home(-? ?page)?|index|start(seite)?|front-?page|inicio|accueil)$/i;

/** The slug of the entry that is called home, by that slug or by its name. */
function homeSlugOf(space: Space, type: ContentType, slug: Field): string | undefined {
  const slugs = valuesOf(space, type, slug.id).map(String);
  if (slugs.includes('/')) return undefined;
  const named = entriesOf(space, type).find((entry) =>
    homeNames.test(String(valueOf(space, entry, type.displayField ?? ''))),
  );
  const found =
    slugs.find((each) => homeNames.test(each)) ?? (named && valueOf(space, named, slug.id));
  return typeof found === 'string' ? found : undefined;
}

function fieldsWhere(
  space: Space,
  holds: (type: ContentType, field: Field) => boolean,
): string[] | undefined {
  const found = space.contentTypes.flatMap((type) =>
    deliveredFields(type).flatMap((field) =>
      holds(type, field) ? `${type.sys.id}.${field.id}` : [],
    ),
  );
  return found.length > 0 ? found : undefined;
}

export function holdsHtml(space: Space, type: ContentType, field: Field): boolean {
  const values = field.type === 'Text' ? valuesOf(space, type, field.id).map(String) : [];
  return (
    values.filter((value) => /^\s*<(p|div|h\d|ul|ol)[\s>]/.test(value)).length > values.length / 2
  );
}

export function proposeConfig(space: Space, name: string): SiteConfig {
  const locales = localesOf(space);
  const home = homeTypeOf(space);
  const addressed = pageTypesOf(space, home);
  if (!home && addressed.length === 0)
    throw new UserError('No content type has a short text, so no entry can be given an address.');
  const many = addressed.filter((type) => !fixedSlugOf(space, type));
  const main =
    many.find(isGeneralPage) ?? many.find((type) => slugFieldOf(space, type) ?? many.length === 1);
  const reservedSlugs = ['search'];
  const free = (segment: string): string =>
    reservedPart(`/${segment}`, { name, locales, routes: {}, reservedSlugs })
      ? `${segment}-pages`
      : segment;

  function addressOf(type: ContentType): AddressConfig {
    const metadata = metadataOf(space, type);
    const fixed = fixedSlugOf(space, type);
    if (type === home) return metadata;
    if (fixed) return { slug: free(fixed), ...metadata };
    const slug = slugFieldOf(space, type);
    const title =
      titleOf(space, type) ??
      (slug ? undefined : deliveredFields(type).find((field) => field.type === 'Symbol'));
    const slugs = slug ? valuesOf(space, type, slug.id).map(String) : [];
    const arePaths = slugs.length > 0 && slugs.every((each) => each.startsWith('/'));
    const isAtRoot = type === main || isGeneralPage(type) || arePaths;
    const segment = free(
      isNamedPage(type) ? subjectOf(type).replace(/^page-|-page$/, '') : subjectOf(type),
    );
    return {
      slugField: slug && fieldName(slug.id),
      slugFrom: title && [fieldName(title.id)],
      homeSlug: slug && type === main && !home ? homeSlugOf(space, type, slug) : undefined,
      prefixes: isAtRoot
        ? undefined
        : Object.fromEntries(locales.map(({ code }) => [code, segment])),
      sharesSlugs: !slug?.validations?.some(({ unique }) => unique) || undefined,
      ...metadata,
    };
  }

  const routes: Record<string, RouteConfig> = {};
  const templates: Record<string, TemplateConfig> = {};
  const pages = [home ?? [], addressed].flat();
  for (const type of pages) {
    const { blockFields, showsItself } = compositionOf(space, type, pages, type === home);
    const isComposed = blockFields.length > 0 || type === home || fixedSlugOf(space, type);
    if (!isComposed) templates[type.sys.id] = addressOf(type);
    else
      routes[type.sys.id] = {
        ...addressOf(type),
        blockFields: blockFields.map(({ id }) => fieldName(id)),
        showsItself,
      };
  }
  const urlFields = fieldsWhere(
    space,
    (type, field) =>
      isAddress(space, type, field) &&
      (readableFields(space, type).includes(field) ||
        (isSiteWide(space, type) && field === slugFieldOf(space, type))),
  );
  const htmlFields = fieldsWhere(space, (type, field) => holdsHtml(space, type, field));
  return {
    name,
    locales,
    routes,
    templates,
    contentsSlug: 'contents',
    reservedSlugs,
    urlFields,
    htmlFields,
  };
}
