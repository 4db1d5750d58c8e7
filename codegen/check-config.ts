import type { ContentType } from '../src/contracts/content-type';
import { UserError } from '../src/contracts/user-error';
import { matchesField, type SiteConfig } from '../src/engine/site-config';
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
  ].flatMap((list) => list ?? []);
  const unmatched = patterns.filter(
    (pattern) =>
      !model.some(({ sys, fields }) => fields.some(({ id }) => matchesField(pattern, sys.id, id))),
  );

  const paths = Object.entries(site.routes).flatMap(([type, route]) =>
    [route.slugField, route.blockFields, route.title, route.description, route.image]
      .flatMap((each) => each ?? [])
      .map((path) => ({ type, path })),
  );
  const { redirectType } = site;
  if (redirectType)
    paths.push(...['from', 'to', 'toUrl'].map((path) => ({ type: redirectType, path })));
  const missing = paths
    .filter(({ type, path }) => !hasPath(types, type, path.split('.')))
    .map(({ type, path }) => `${type}.${path}`);

  const unknown = [...unmatched, ...missing];
  if (unknown.length > 0) {
    throw new UserError(
      `The site config names fields that the content model lacks: ${unknown.join(', ')}.`,
    );
  }
}

function hasPath(types: readonly DescribedType[], typeId: string, path: string[]): boolean {
  const [first, ...rest] = path;
  const field = types.find(({ id }) => id === typeId)?.fields.find(({ name }) => name === first);
  if (!field) return false;
  return rest.length === 0 || field.targets.some((target) => hasPath(types, target, rest));
}
