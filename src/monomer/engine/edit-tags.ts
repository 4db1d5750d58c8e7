import type { Entry, FieldsOf } from './content/types';

import { conventionalFields } from './site-config';

export type EditTags = Readonly<Record<`data-contentful-${string}`, string>>;

function tags({ sys: { id, editLocale } }: Entry, field: string): EditTags {
  if (!editLocale) return {};
  return {
    'data-contentful-entry-id': id,
    'data-contentful-field-id': field,
    'data-contentful-locale': editLocale,
  };
}

/** The attributes that make an element click-to-edit in a preview. Public pages get none. */
export function editTags<Owner extends Entry, Value = unknown>(
  entry: Owner,
  field: FieldsOf<Owner, Value>,
): EditTags {
  return tags(entry, field);
}

/** A click on a block, outside any of its fields, leads to its variant. */
export function blockTags(entry: Entry): EditTags {
  return tags(entry, conventionalFields.variant);
}
