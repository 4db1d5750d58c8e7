// An entry's links to other entries: in link fields, in lists and in rich text.
import { linkTypeOf, type ContentType } from '../../shared/content-type';
import { isRecord, mapValues } from '../../shared/values/json';
import { linksIn, targetOfLink } from '../../shared/values/links';
import type { FieldValues } from '../../shared/values/rules';

/** The id that has taken the place of each old one. */
export type Moves = ReadonlyMap<string, string>;

export function linkedEntries(fields: FieldValues, type: ContentType | undefined): string[] {
  const links = (type?.fields ?? []).flatMap((field) =>
    Object.values(fields[field.id] ?? {}).flatMap((value) => linksIn(field, value)),
  );
  return [...new Set(links.filter(({ linkType }) => linkType === 'Entry').map(({ id }) => id))];
}

function redirected(value: unknown, moves: Moves): unknown {
  const target = targetOfLink(value);
  const id = target?.linkType === 'Entry' && moves.get(target.id);
  if (id) return { sys: { type: 'Link', linkType: 'Entry', id } };
  if (Array.isArray(value)) return value.map((item) => redirected(item, moves));
  return isRecord(value) ? mapValues(value, (inner) => redirected(inner, moves)) : value;
}

/** The fields that link to a moved entry, as they should now be. */
export function relinked(
  fields: FieldValues,
  type: ContentType | undefined,
  moves: Moves,
): Record<string, Record<string, unknown>> {
  if (moves.size === 0 || !type) return {};
  const touched = type.fields.filter(
    (field) =>
      (field.type === 'RichText' || linkTypeOf(field)) &&
      linkedEntries(fields, { ...type, fields: [field] }).some((id) => moves.has(id)),
  );
  return Object.fromEntries(
    touched.map(({ id }) => [id, mapValues(fields[id] ?? {}, (value) => redirected(value, moves))]),
  );
}
