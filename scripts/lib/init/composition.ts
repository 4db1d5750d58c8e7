// How a page of a type is put together: which fields hold its blocks, and whether it shows its own.
import { isDeepStrictEqual } from 'node:util';
import type { RouteConfig } from '../../../src/monomer/engine/site-config';
import {
  allowedContentTypes,
  linkTypeOf,
  type ContentType,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { fieldName } from '../../../src/monomer/shared/graphql-names';
import { linkedFrom, targetsOf } from './link-graph';
import { picturePath, summaryWords } from './metadata';
import { headingOf, publicFields } from './public-fields';
import { endsIn, hasWord, subjectOf } from './roles';
import { entriesOf, typeOf, valueOf, valuesOf, type Space, type SpaceEntry } from './space';
import { isNamedPage, isPerson, isSiteWide } from './type-kinds';

export interface Composition {
  blockFields: Field[];
  showsItself: RouteConfig['showsItself'];
}

export function isCall(type: ContentType): boolean {
  return hasWord(subjectOf(type), 'cta|call-to-action|callout|newsletter|promo');
}

export function isHero(type: ContentType): boolean {
  return (
    hasWord(subjectOf(type), 'hero|banner|masthead|jumbotron|stage|header|cover') && !isCall(type)
  );
}

/** The link fields that editors compose a page from. None, for a type such as an article. */
function stacksOf(
  space: Space,
  type: ContentType,
  pages: readonly ContentType[],
  isHome: boolean,
): Field[] {
  const isPage = isHome || isNamedPage(type);
  const stacks = publicFields(space, type).filter((field) => {
    if (linkTypeOf(field) !== 'Entry' || picturePath(space, type, field)) return false;
    const targets = targetsOf(space, type, field);
    const isNamed = /section|block|component|module|content|body|hero|banner|slice|widget/i.test(
      field.id,
    );
    const isOpen = allowedContentTypes(field).length === 0;
    if (targets.length > 0 && targets.every((each) => pages.includes(each)))
      return isOpen && isNamed;
    const areSections = targets.every(
      (each) => isHero(each) || /section|component|block|module/i.test(each.sys.id),
    );
    return (
      isNamed ||
      targets.length > 1 ||
      (field.type === 'Array' && isOpen) ||
      (isPage && areSections && !targets.some(isPerson))
    );
  });
  const isStack = (field: Field): boolean =>
    field.type === 'Array' || targetsOf(space, type, field).some(isHero);
  return isPage || stacks.some(isStack) ? stacks : [];
}

/** Whether a page's first block does the work of the page's own title and picture. */
function opensItself(
  space: Space,
  page: SpaceEntry,
  own: readonly Field[],
  stacks: readonly Field[],
): boolean[] {
  const blocks = stacks.flatMap(({ id }) => linkedFrom(space, valueOf(space, page, id)));
  const [first] = blocks.flatMap((entry) => {
    const type = typeOf(space, entry);
    return type && !isSiteWide(space, type) ? { entry, type } : [];
  });
  if (!first) return [];
  const { entry, type } = first;
  const repeats = own.some(({ id }) => {
    const value = valueOf(space, page, id);
    return (
      value &&
      type.fields.some((field) => isDeepStrictEqual(valueOf(space, entry, field.id), value))
    );
  });
  const hasOnlyTitle = own.filter(({ id }) => valueOf(space, page, id)).length <= 1;
  return [isHero(type) || repeats || (hasOnlyTitle && headingOf(space, type) !== undefined)];
}

/** A page's title, summary or picture, which a hero also has. */
export function isOpening(space: Space, type: ContentType, field: Field): boolean {
  return (
    field === headingOf(space, type) ||
    (endsIn(field.id, summaryWords) && field.type !== 'RichText') ||
    (field.type === 'Link' && picturePath(space, type, field) !== undefined)
  );
}

export function compositionOf(
  space: Space,
  type: ContentType,
  pages: readonly ContentType[],
  isHome: boolean,
): Composition {
  const blockFields = stacksOf(space, type, pages, isHome);
  const own = publicFields(space, type).filter((field) => !blockFields.includes(field));
  const openings = entriesOf(space, type).flatMap((page) =>
    opensItself(space, page, own, blockFields),
  );
  const [first] = blockFields;
  const isOpened = first && openings.filter(Boolean).length >= openings.length / 2;
  const hasBody = own.some(
    (field) =>
      !isOpening(space, type, field) &&
      (/Text$/.test(field.type) || linkTypeOf(field)) &&
      valuesOf(space, type, field.id).length > 0,
  );
  if (!isOpened) return { blockFields, showsItself: own.length > 0 || undefined };
  return { blockFields, showsItself: hasBody ? fieldName(first.id) : undefined };
}
