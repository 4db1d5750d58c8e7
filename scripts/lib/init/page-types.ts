// Guesses which types of an export are pages.
import { deliveredFields, type ContentType } from '../../../src/monomer/shared/content-type';
import { kebab } from '../names';
import { standsAlone, targetsOf } from './link-graph';
import { headingOf, readableFields } from './public-fields';
import { endsIn, hasWord, subjectOf } from './roles';
import { entriesOf, valuesOf, type Space } from './space';
import {
  isAddress,
  isNamedPage,
  isSeoType,
  isSiteWide,
  slugFieldOf,
  wrappedPicture,
} from './type-kinds';

function candidatesIn(space: Space): ContentType[] {
  return space.contentTypes.filter(
    (type) =>
      !isSiteWide(space, type) &&
      !isSeoType(type) &&
      !wrappedPicture(type) &&
      !endsIn(subjectOf(type), 'link|url|button|cta'),
  );
}

/** A menu's link makes nothing a part of that menu. */
function isFree(space: Space, type: ContentType): boolean {
  return standsAlone(space, type, candidatesIn(space));
}

/** The one entry of a type named for the home page, and not for a part of it such as `homeHero`. */
export function homeTypeOf(space: Space): ContentType | undefined {
  const isNamed = (type: ContentType, pattern: RegExp): boolean =>
    [type.sys.id, type.name].some((text) => pattern.test(kebab(text)));
  const single = candidatesIn(space).filter((type) => entriesOf(space, type).length === 1);
  return (
    single.find((type) => isNamed(type, /^(page-)?(home|front|start|index)(-?page)?$/)) ??
    single.find(
      (type) => isNamed(type, /home|landing/) && !slugFieldOf(space, type) && isFree(space, type),
    )
  );
}

/** The paths of this site that editors have typed into any address field. */
export function typedPaths(space: Space): string[] {
  const typed = space.contentTypes.flatMap((type) =>
    deliveredFields(type)
      .filter((field) => isAddress(space, type, field))
      .filter((field) => isSiteWide(space, type) || field !== slugFieldOf(space, type))
      .flatMap(({ id }) => valuesOf(space, type, id).map(String)),
  );
  const paths = typed
    .filter((url) => /^\/[^/#?]/.test(url))
    .map((url) => url.replace(/\/?([?#].*)?$/, ''));
  return [...new Set(paths)];
}

function ownSlug(type: ContentType): string {
  return subjectOf(type).replace(/^page-|-page$/, '');
}

/** The path that a menu already expects for a type's one entry, such as `/about-us` for `aboutPage`. */
function expectedSlug(space: Space, type: ContentType): string | undefined {
  const heading = headingOf(space, type);
  const titles = heading
    ? valuesOf(space, type, heading.id).map((title) => kebab(String(title)))
    : [];
  const slugs = typedPaths(space).map((path) => path.slice(1));
  const taken = space.contentTypes.flatMap((other) => {
    const field = isSiteWide(space, other) ? undefined : slugFieldOf(space, other);
    return field ? valuesOf(space, other, field.id).map((slug) => kebab(String(slug))) : [];
  });
  const free = slugs.filter((slug) => !taken.includes(kebab(slug)));
  const last = (slug: string): string => kebab(slug.split('/').at(-1) ?? '');
  return (
    free.find((slug) => [ownSlug(type), ...titles].includes(last(slug))) ??
    free.find(
      (slug) => hasWord(last(slug), ownSlug(type)) || ownSlug(type).startsWith(`${last(slug)}-`),
    )
  );
}

/** Whether a menu's item names an entry of the type as the page that it leads to. */
function isInMenu(space: Space, type: ContentType): boolean {
  return space.contentTypes.some(
    (menu) =>
      isSiteWide(space, menu) &&
      menu.fields.some(
        (field) =>
          (endsIn(field.id, 'page|target|destination|reference|entry') ||
            (endsIn(field.id, 'link') &&
              field.type === 'Link' &&
              endsIn(subjectOf(menu), 'item|link|group'))) &&
          targetsOf(space, menu, field).includes(type),
      ),
  );
}

/** The slug for a page type that has one entry and no slug field. Nothing for any other type. */
export function fixedSlugOf(space: Space, type: ContentType): string | undefined {
  if (slugFieldOf(space, type) || entriesOf(space, type).length !== 1) return undefined;
  const isPage = isNamedPage(type) || isInMenu(space, type);
  const expected = isPage || isFree(space, type) ? expectedSlug(space, type) : undefined;
  return expected ?? (isPage ? ownSlug(type) : undefined);
}

/** The types whose entries get addresses, with the most entries first. */
export function pageTypesOf(space: Space, home: ContentType | undefined): ContentType[] {
  const others = candidatesIn(space).filter((type) => type !== home);
  // A type with only a name and a slug, such as a tag, has nothing to put on a page.
  const slugged = others.filter(
    (type) =>
      slugFieldOf(space, type) && (readableFields(space, type).length > 1 || isNamedPage(type)),
  );
  const titled = others.filter((type) => headingOf(space, type));
  const named = others.filter(
    (type) =>
      fixedSlugOf(space, type) ??
      ((isNamedPage(type) || isInMenu(space, type)) && titled.includes(type)),
  );
  const choices = [
    slugged,
    titled.filter((type) => isFree(space, type)),
    ...(home || named.length > 0
      ? []
      : [titled, others.filter(({ fields }) => fields.some(({ type }) => type === 'Symbol'))]),
  ];
  return [...new Set([...(choices.find((types) => types.length > 0) ?? []), ...named])].toSorted(
    (one, other) => entriesOf(space, other).length - entriesOf(space, one).length,
  );
}
