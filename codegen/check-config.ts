import {
  addressedTypes,
  matchesField,
  type SiteConfig,
  type TemplateBlock,
} from '../src/monomer/engine/site-config';
import type { ContentType } from '../src/monomer/shared/content-type';
import { UserError } from '../src/monomer/shared/user-error';
import type { DescribedType } from './describe-model';

/** A misspelt name in the site config would silently do nothing, or leave a field unprotected. */
export function checkConfig(
  site: SiteConfig,
  model: readonly ContentType[],
  types: readonly DescribedType[],
): void {
  const patterns = [
    site.fallbackImage,
    site.protectedFields,
    site.htmlFields,
    site.urlFields,
    site.pageFields,
    site.menus?.flatMap(({ list, where = {}, item: { type, ...fields } }) => [
      list,
      ...Object.keys(where).map((id) => list.replace(/\..*/, `.${id}`)),
      ...Object.values(fields).map((id) => `${type}.${id}`),
    ]),
    Object.entries(site.ranges ?? {}).flatMap(([from, to]) => [
      from,
      from.replace(/\..*/, `.${to}`),
    ]),
  ].flatMap((list) => list ?? []);
  const unmatched = patterns.filter(
    (pattern) =>
      !model.some(({ sys, fields }) => fields.some(({ id }) => matchesField(pattern, sys.id, id))),
  );

  const paths = Object.entries(addressedTypes(site)).flatMap(([type, route]) =>
    [
      route.slugField,
      route.slugFrom,
      route.replacedBy,
      site.routes[type]?.blockFields,
      [site.routes[type]?.showsItself].filter((after) => typeof after === 'string'),
      route.title,
      route.description,
      route.image,
    ]
      .flatMap((each) => each ?? [])
      .map((path) => ({ type, path })),
  );
  paths.push(
    ...Object.values(site.templates ?? {}).flatMap(({ blocks = [] }) =>
      blocks.flatMap(templateFields),
    ),
  );
  const { redirectType } = site;
  if (redirectType)
    paths.push(...['from', 'to', 'toUrl'].map((path) => ({ type: redirectType, path })));
  const missing = paths
    .filter(({ type, path }) => !hasPath(types, type, path.split('.')))
    .map(({ type, path }) => `${type}.${path}`);

  const strangers = [...(site.standalone ?? []), ...(site.frameTypes ?? [])].filter(
    (id) => !model.some(({ sys }) => sys.id === id),
  );
  const unknown = [...unmatched, ...missing, ...strangers];
  if (unknown.length > 0) {
    throw new UserError(
      `The site config names fields that the content model lacks: ${unknown.join(', ')}.`,
    );
  }
}

function templateFields({
  type,
  entryField,
  fields,
}: TemplateBlock): { type: string; path: string }[] {
  const own = Object.keys(fields)
    .concat(entryField ?? [])
    .map((path) => ({ type, path }));
  const nested = Object.values(fields).filter((value) => typeof value !== 'string');
  return [...own, ...nested.flatMap(templateFields)];
}

function hasPath(types: readonly DescribedType[], typeId: string, path: string[]): boolean {
  const [first, ...rest] = path;
  const field = types.find(({ id }) => id === typeId)?.fields.find(({ name }) => name === first);
  if (!field) return false;
  return rest.length === 0 || field.targets.some((target) => hasPath(types, target, rest));
}
