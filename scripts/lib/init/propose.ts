// Guesses a site config from an export: which types are pages, and by which slug.
import { reservedPart } from '../../../src/monomer/engine/paths';
import type {
  AddressConfig,
  LocaleConfig,
  RouteConfig,
  SiteConfig,
  TemplateConfig,
} from '../../../src/monomer/engine/site-config';
import {
  allowedContentTypes,
  deliveredFields,
  linkTypeOf,
  type ContentType,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { UserError } from '../../../src/monomer/shared/user-error';
import { homeTypeOf, pageTypesOf, slugFieldOf } from './page-types';
import { headingOf, isBackstage, readableId } from './roles';
import { valuesOf, type Space } from './space';

function localesOf({ locales }: Space): SiteConfig['locales'] {
  const served = locales.filter((locale) => locale.contentDeliveryApi !== false);
  const standard = served.find((locale) => locale.default) ??
    served[0] ?? { code: 'en-US', name: 'English' };
  const language = (code: string): string => code.replace(/-.*/, '');
  // The import has refused a circle. A locale that the site does not show is passed over.
  const fallbackOf = (code: string): string | null => {
    const next = locales.find((locale) => locale.code === code)?.fallbackCode ?? null;
    return next === null || served.some((locale) => locale.code === next) ? next : fallbackOf(next);
  };
  const others = served
    .filter(({ code }) => code !== standard.code)
    .map(({ code, name }): LocaleConfig => {
      const isAlone =
        served.filter((other) => language(other.code) === language(code)).length === 1;
      const prefix = (isAlone ? language(code) : code).toLowerCase();
      const fallback = fallbackOf(code);
      return { code, name: name ?? code, prefix, ...(fallback !== standard.code && { fallback }) };
    });
  return [{ code: standard.code, name: standard.name ?? standard.code, prefix: '' }, ...others];
}

/** The link fields of a type that editors compose from blocks. None, for one such as an article. */
function blockFieldsOf(
  type: ContentType,
  addressed: readonly ContentType[],
  isHome: boolean,
): Field[] {
  const leadsToBlocks = (field: Field): boolean => {
    const allowed = allowedContentTypes(field);
    return (
      allowed.length === 0 || allowed.some((id) => !addressed.some(({ sys }) => sys.id === id))
    );
  };
  const links = deliveredFields(type).filter(
    (field) => linkTypeOf(field) === 'Entry' && !isBackstage(field.id) && leadsToBlocks(field),
  );
  const isStack = (field: Field): boolean =>
    /section|block|component|module|content|body|hero/i.test(field.id) ||
    allowedContentTypes(field).length !== 1;
  const stacks = links.filter(isStack);
  return isHome || stacks.some((field) => field.type === 'Array') ? stacks : [];
}

export function proposeConfig(space: Space, name: string): SiteConfig {
  const locales = localesOf(space);
  const home = homeTypeOf(space);
  const addressed = pageTypesOf(space, home);
  if (!home && addressed.length === 0)
    throw new UserError('No content type has a short text, so no entry can be given an address.');
  const main = addressed.find(({ sys }) => /^(landing)?page$/i.test(sys.id)) ?? addressed[0];

  const routes: Record<string, RouteConfig> = {};
  const templates: Record<string, TemplateConfig> = {};
  for (const type of [home ?? [], addressed].flat()) {
    const slug = slugFieldOf(space, type);
    const heading =
      headingOf(type) ?? deliveredFields(type).find((field) => field.type === 'Symbol');
    const slugs = slug ? valuesOf(space, type, slug.id) : [];
    const segment =
      readableId(type) +
      (reservedPart(`/${readableId(type)}`, { name, locales, routes }) ? '-pages' : '');
    const title = heading ? [fieldName(heading.id)] : [];
    const address: AddressConfig =
      type === home
        ? { title }
        : {
            slugField: slug && fieldName(slug.id),
            slugFrom: title,
            homeSlug:
              type === main && !home
                ? ['home', 'homepage', 'home-page', 'index', 'start'].find((word) =>
                    slugs.includes(word),
                  )
                : undefined,
            prefixes:
              type === main
                ? undefined
                : Object.fromEntries(locales.map(({ code }) => [code, segment])),
            sharesSlugs: !slug?.validations?.some(({ unique }) => unique) || undefined,
            title,
          };
    const blockFields = blockFieldsOf(type, addressed, type === home);
    const showsItself = deliveredFields(type).some(
      (field) =>
        !blockFields.includes(field) &&
        !isBackstage(field.id) &&
        (/Text$/.test(field.type) ||
          linkTypeOf(field) === 'Asset' ||
          (type === home && linkTypeOf(field))),
    );
    if (blockFields.length === 0 && type !== home) templates[type.sys.id] = address;
    else
      routes[type.sys.id] = {
        ...address,
        blockFields: blockFields.map(({ id }) => fieldName(id)),
        showsItself: showsItself || undefined,
      };
  }
  return { name, locales, routes, templates };
}
