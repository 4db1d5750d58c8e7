import type { Entry, FieldsOf } from './content/types';

export type EditTags = Readonly<Record<`data-contentful-${string}`, string>>;

/** The attributes that make an element click-to-edit in a preview. Public pages get none. */
export function editTags<Owner extends Entry, Value = unknown>(
  entry: Owner,
  field: FieldsOf<Owner, Value>,
): EditTags {
  const { id, editLocale } = entry.sys;
  if (!editLocale) return {};
  return {
    'data-contentful-entry-id': id,
    'data-contentful-field-id': field,
    'data-contentful-locale': editLocale,
  };
}
