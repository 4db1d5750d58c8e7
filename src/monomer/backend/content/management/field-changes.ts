// How the fields of a saved content type relate to those of its published version.
import type { ContentType, Field } from '../../../shared/content-type';
import type { Problem } from '../errors';
import { problemsIn } from '../values/model-checks';

/** From a field's published id to its saved one. */
export type Renames = ReadonlyMap<string, string>;

/** Applies `newId` and `deleted`, and fills in the settings that were left out. */
export function renamedFields(
  sent: readonly Field[],
  published: ContentType | undefined,
  pending: Renames,
): { fields: Field[]; renames: Renames } {
  const kept = sent.filter((field) => !field.deleted);
  const idOf = ({ id, newId }: Field): string => (typeof newId === 'string' ? newId : id);
  const renames = (published?.fields ?? []).flatMap(({ id }) => {
    const saved = kept.find((field) => field.id === (pending.get(id) ?? id));
    return saved && idOf(saved) !== id ? [[id, idOf(saved)] as const] : [];
  });
  const fields = kept.map((field) => {
    const { newId, deleted, ...settings } = field;
    const { localized = false, required = false, disabled = false, omitted = false } = field;
    const validations = field.validations ?? [];
    return { ...settings, id: idOf(field), localized, required, validations, disabled, omitted };
  });
  return { fields, renames: new Map(renames) };
}

/** The id that each published field has in the next version. A removed field has none. */
export function survivingIds(
  publishedIds: readonly string[],
  next: ContentType,
  renames: Renames,
): Renames {
  const taken = new Set(renames.values());
  const stays = (id: string): boolean =>
    !taken.has(id) && next.fields.some((each) => each.id === id);
  return new Map([...publishedIds.filter(stays).map((id) => [id, id] as const), ...renames]);
}

function shapeOf({ type, linkType, items }: Field): string {
  const parts = type === 'Array' ? [type, items?.type, items?.linkType] : [type, linkType];
  return parts.filter(Boolean).join(' of ');
}

/** The changes that would lose or misread stored values. */
export function changeProblems(
  published: ContentType | undefined,
  next: ContentType,
  renames: Renames,
): Problem[] {
  const fields = published?.fields ?? [];
  const newIds = survivingIds(
    fields.map(({ id }) => id),
    next,
    renames,
  );
  return fields.flatMap((old) => {
    const field = next.fields.find(({ id }) => id === newIds.get(old.id));
    const path = ['fields', old.id];
    return problemsIn([
      [!field && !old.omitted, 'omitted', path, 'Publish the field as omitted before removing it.'],
      [
        field !== undefined && shapeOf(field) !== shapeOf(old),
        'type',
        path,
        `The field is a ${shapeOf(old)}, and a published field keeps its type.`,
      ],
    ]);
  });
}
