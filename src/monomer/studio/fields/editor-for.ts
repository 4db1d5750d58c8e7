import type { ComponentType } from 'react';
import { conventionalFields } from '../../engine/site-config';
import { linkTypeOf, type Field } from '../../shared/content-type';
import { contentTypeIdOf, type Entity } from '../data/entities';
import type { Space } from '../data/space';
import type { EditorProps } from './editor-props';
import { BooleanEditor, ChoiceEditor, VariantEditor } from './editors/choice-editors';
import { DateEditor } from './editors/date-editor';
import { JsonEditor } from './editors/json-editor';
import { CheckboxesEditor, TagsEditor } from './editors/list-editors';
import { LocationEditor, NumberEditor } from './editors/number-editors';
import { LineEditor, LongTextEditor, ResourceLinkEditor } from './editors/text-editors';
import { isHtmlField } from './field-kinds';
import { LinksEditor } from './links/links-editor';
import { RichTextEditor } from './rich-text/lazy-editor';
import { choicesOf } from './values';

type Editor = ComponentType<EditorProps>;

const editors: Record<Field['type'], Editor> = {
  Symbol: LineEditor,
  Text: LongTextEditor,
  RichText: RichTextEditor,
  Integer: NumberEditor,
  Number: NumberEditor,
  Date: DateEditor,
  Boolean: BooleanEditor,
  Object: JsonEditor,
  Location: LocationEditor,
  Link: LinksEditor,
  ResourceLink: ResourceLinkEditor,
  Array: TagsEditor,
};

export function editorFor(space: Space, entity: Entity, field: Field): Editor {
  const isBlock = space.manifest.variants.some(({ type }) => type === contentTypeIdOf(entity));
  if (isBlock && field.id === conventionalFields.variant) return VariantEditor;
  if (linkTypeOf(field)) return LinksEditor;
  if (field.items?.type === 'ResourceLink') return ResourceLinkEditor;
  if (choicesOf(field.items?.validations)) return CheckboxesEditor;
  if (field.type !== 'Array' && choicesOf(field.validations)) return ChoiceEditor;
  return isHtmlField(space, entity, field) ? RichTextEditor : editors[field.type];
}
