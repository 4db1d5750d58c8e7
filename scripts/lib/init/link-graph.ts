// What an export's entries link to, and what holds them.
import { linksIn } from '../../../src/monomer/model/inspection/content-checks';
import {
  allowedContentTypes,
  linkTypeOf,
  type ContentType,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { entriesOf, perType, valuesOf, type Space, type SpaceEntry } from './space';

const indexes = new WeakMap<Space, Map<string, SpaceEntry>>();

/** The entries that a value links to, in its order. */
export function linkedFrom(space: Space, value: unknown): SpaceEntry[] {
  const byId = indexes.get(space) ?? new Map(space.entries.map((entry) => [entry.sys.id, entry]));
  indexes.set(space, byId);
  return linksIn(value).flatMap(({ linkType, id }) => (linkType === 'Entry' && byId.get(id)) || []);
}

const linkedTypes = perType((space, type) => {
  const typesIn = (field: Field): string[] =>
    linkedFrom(space, valuesOf(space, type, field.id)).map(({ sys }) => sys.contentType.sys.id);
  return new Map(type.fields.map((field) => [field.id, new Set(typesIn(field))]));
});

/** The types that a link field allows. Where it allows any, those that editors have put in it. */
export function targetsOf(space: Space, type: ContentType, field: Field): ContentType[] {
  if (linkTypeOf(field) !== 'Entry') return [];
  const allowed = allowedContentTypes(field);
  const ids = allowed.length > 0 ? new Set(allowed) : linkedTypes(space, type).get(field.id);
  return space.contentTypes.filter(({ sys }) => ids?.has(sys.id));
}

const heldBy = perType(
  (space, type) =>
    new Set(linksIn(entriesOf(space, type).map(({ fields }) => fields)).map(({ id }) => id)),
);

/** Whether half or more of a type's entries are part of no entry of these other types. */
export function standsAlone(space: Space, type: ContentType, holders: ContentType[]): boolean {
  const held = holders.filter((other) => other !== type).map((other) => heldBy(space, other));
  const own = entriesOf(space, type);
  const free = own.filter(({ sys }) => !held.some((ids) => ids.has(sys.id)));
  return own.length > 0 && free.length >= own.length / 2;
}
