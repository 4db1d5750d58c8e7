import type { ReactNode } from 'react';
import type { RenderEntry } from '../engine/blocks/types';
import {
  fieldValue,
  type Entry,
  type FieldsOf,
  type Html,
  type RichText,
} from '../engine/content/types';
import { editTags } from '../engine/edit-tags';
import { richTextNodes } from '../engine/rich-text/rich-text-nodes';
import { classNames } from './class-names';
import styles from './prose.module.css';
import { lookClass } from './text';

interface ProseProps<Owner> {
  of: Owner;
  field: FieldsOf<Owner, Html | RichText>;
  look?: 'lead' | 'note';
  className?: string;
  /** Renders the entries that rich text embeds. */
  renderEntry?: RenderEntry;
}

function isProse(value: unknown): value is Html | RichText {
  return typeof value === 'object' && value !== null && ('html' in value || 'json' in value);
}

/** A rich text or HTML field, click-to-edit in previews. An empty field renders nothing. */
export function Prose<Owner extends Entry>(props: ProseProps<Owner>): ReactNode {
  const { of: entry, field, look, className, renderEntry } = props;
  const value = fieldValue(entry, field);
  if (!isProse(value)) return null;
  const attributes = {
    className: classNames(styles.prose, look && lookClass(look), className),
    ...editTags(entry, field),
  };
  if ('json' in value) return <div {...attributes}>{richTextNodes(value, renderEntry)}</div>;
  // The loader sanitises every Html value.
  return <div {...attributes} dangerouslySetInnerHTML={{ __html: value.html }} />;
}
