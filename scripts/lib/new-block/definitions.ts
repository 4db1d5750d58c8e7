// What each kind of field is in the content model, and in the Studio.
import {
  allowedContentTypes,
  linkTypeOf,
  type Field,
} from '../../../src/monomer/shared/content-type';
import { spoken } from '../names';
import type { AskedField } from './field-words';

export interface NewField {
  field: Field;
  widget: string;
  helpText?: string;
}

type Value = Pick<Field, 'type' | 'linkType' | 'validations'>;

const translated = ['text', 'longText', 'richText', 'address'];

function entryLink(linkContentType: readonly string[]): Value {
  return {
    type: 'Link',
    linkType: 'Entry',
    validations: [{ linkContentType: [...linkContentType] }],
  };
}

/** Its value, then its editor alone and in a list. */
function valueOf(asked: AskedField, pageTypes: readonly string[]): [Value, string, string?] {
  switch (asked.kind) {
    case 'text':
    case 'address':
      return [{ type: 'Symbol' }, 'singleLine', 'tagEditor'];
    case 'longText':
      return [{ type: 'Text' }, 'multipleLine'];
    case 'richText':
      return [{ type: 'RichText' }, 'richTextEditor'];
    case 'number':
      return [{ type: 'Number' }, 'numberEditor'];
    case 'integer':
      return [{ type: 'Integer' }, 'numberEditor'];
    case 'boolean':
      return [{ type: 'Boolean' }, 'boolean'];
    case 'date':
      return [{ type: 'Date' }, 'datePicker'];
    case 'choice':
      return [{ type: 'Symbol', validations: [{ in: asked.choices }] }, 'dropdown', 'checkbox'];
    case 'picture':
      return [
        { type: 'Link', linkType: 'Asset', validations: [{ linkMimetypeGroup: ['image'] }] },
        'assetLinkEditor',
        'assetLinksEditor',
      ];
    case 'link':
    case 'entry':
      return [
        entryLink(asked.target ? [asked.target] : pageTypes),
        'entryLinkEditor',
        'entryLinksEditor',
      ];
  }
}

export function definitionOf(asked: AskedField, pageTypes: readonly string[]): NewField {
  const [value, widget, listWidget = widget] = valueOf(asked, pageTypes);
  const { id, kind, isList } = asked;
  const items = { ...value, type: value.type === 'Link' ? 'Link' : 'Symbol' } as const;
  return {
    field: {
      id,
      name: spoken(id),
      ...(isList ? { type: 'Array', items } : value),
      ...(translated.includes(kind) && { localized: true }),
    },
    widget: isList ? listWidget : widget,
    ...(kind === 'address' && { helpText: 'A path of this site, or a full address.' }),
  };
}

/** Whether a view that was written for one field can read the other. */
export function isAlike(stored: Field, wanted: Field, { kind }: AskedField): boolean {
  const outline = (field: Field): string =>
    [
      field.type,
      field.items?.type,
      linkTypeOf(field),
      kind === 'entry' && allowedContentTypes(field),
    ].join();
  return !stored.omitted && outline(stored) === outline(wanted);
}
