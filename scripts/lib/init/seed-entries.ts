// Content and content types, written as an export has them.
import type { Field } from '../../../src/monomer/shared/content-type';
import type { Space, SpaceEntry } from './space';

export const published = { version: 2, publishedVersion: 1 };

export function link(
  id: string,
  linkType = 'Entry',
): { sys: { type: string; linkType: string; id: string } } {
  return { sys: { type: 'Link', linkType, id } };
}

/** `fields` has each field's values by locale. */
export function seedEntry(id: string, type: string, fields: SpaceEntry['fields']): SpaceEntry {
  const sys = { id, type: 'Entry', contentType: link(type, 'ContentType'), ...published };
  return { sys, fields };
}

/** A field, with its editor in the Studio and the help beside that. */
export type Described = [Field, widgetId: string, helpText: string];

export interface DescribedType {
  id: string;
  name: string;
  description?: string;
  displayField: string;
  fields: Described[];
}

/** A space with those types, in the locales of another. */
export function spaceWith(types: readonly DescribedType[], locales: Space['locales']): Space {
  return {
    locales,
    entries: [],
    assets: [],
    contentTypes: types.map(({ id, fields, ...type }) => ({
      ...type,
      sys: { id },
      fields: fields.map(([field]) => field),
    })),
    editorInterfaces: types.map(({ id, fields }) => ({
      sys: { contentType: { sys: { id } } },
      controls: fields.map(([field, widgetId, helpText]) => ({
        fieldId: field.id,
        widgetId,
        settings: { helpText },
      })),
    })),
  };
}
