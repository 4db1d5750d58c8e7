// Guesses which types of an export are pages.
import { linksIn } from '../../../src/monomer/model/inspection/content-checks';
import {
  deliveredFields,
  type ContentType,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { kebab } from '../names';
import { headingOf, isBackstage, readableId } from './roles';
import { valuesOf, widgetOf, type Space } from './space';

export function slugFieldOf(space: Space, type: ContentType): Field | undefined {
  return deliveredFields(type).find(({ id, type: kind }) => {
    const isNamedSo =
      /slug|^(path|permalink|route)$/i.test(id) || widgetOf(space, type, id) === 'slugEditor';
    return (
      kind === 'Symbol' &&
      isNamedSo &&
      !valuesOf(space, type, id).some((value) => /^\w+:/.test(String(value)))
    );
  });
}

/** A type with only a name and a slug, such as a tag, has nothing to put on a page. */
function hasSubstance(type: ContentType): boolean {
  return deliveredFields(type).filter(({ id }) => !isBackstage(id)).length > 1;
}

function entriesOf({ entries }: Space, type: ContentType): Space['entries'] {
  return entries.filter(({ sys }) => sys.contentType.sys.id === type.sys.id);
}

/** Whether half or more of a type's entries are part of no entry of another type. */
function standsAlone(space: Space, type: ContentType): boolean {
  const holders = space.contentTypes
    .filter((other) => other !== type)
    .flatMap((other) => entriesOf(space, other));
  const held = new Set(linksIn(holders.map(({ fields }) => fields)).map(({ id }) => id));
  const own = entriesOf(space, type);
  return own.length > 0 && own.filter(({ sys }) => !held.has(sys.id)).length >= own.length / 2;
}

/** The one entry of a type named for the home page, and not for a part of it such as `homeHero`. */
export function homeTypeOf(space: Space): ContentType | undefined {
  const isNamed = (type: ContentType, pattern: RegExp): boolean =>
    [type.sys.id, type.name].some((text) => pattern.test(kebab(text)));
  const single = space.contentTypes.filter((type) => entriesOf(space, type).length === 1);
  return (
    single.find((type) => isNamed(type, /^(page-)?(home|front|start)(-?page)?$/)) ??
    single.find(
      (type) =>
        isNamed(type, /home|landing/) && !slugFieldOf(space, type) && standsAlone(space, type),
    )
  );
}

/** The types whose entries get addresses, with the most entries first. */
export function pageTypesOf(space: Space, home: ContentType | undefined): ContentType[] {
  const others = space.contentTypes.filter((type) => type !== home);
  const slugged = others.filter((type) => slugFieldOf(space, type) && hasSubstance(type));
  const titled = others.filter(headingOf);
  const isSiteWide = (type: ContentType): boolean =>
    /(^|-)(settings|config|navigation|header|footer|seo)$/.test(readableId(type));
  const choices = [
    slugged,
    titled.filter((type) => !isSiteWide(type) && standsAlone(space, type)),
    ...(home
      ? []
      : [titled, others.filter(({ fields }) => fields.some(({ type }) => type === 'Symbol'))]),
  ];
  return (choices.find((types) => types.length > 0) ?? []).toSorted(
    (one, other) => entriesOf(space, other).length - entriesOf(space, one).length,
  );
}
