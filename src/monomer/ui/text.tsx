import type { ReactNode } from 'react';
import { fieldValue, type Entry, type FieldsOf, type Html } from '../engine/content/types';
import { editTags } from '../engine/edit-tags';
import { truncate } from '../shared/truncate';
import { classNames } from './class-names';
import styles from './text.module.css';

/** The type scale. The element is chosen apart from it, by the page's outline. */
export type Look = 'display' | 'title' | 'subtitle' | 'heading' | 'lead' | 'eyebrow' | 'note';

export type TextTag = 'h1' | 'h2' | 'h3' | 'h4' | 'p' | 'span' | 'dt' | 'dd' | 'figcaption';

interface TextProps<Owner> {
  of: Owner;
  field: FieldsOf<Owner, string | number | Html>;
  as?: TextTag;
  look?: Look;
  /** Cuts the text at this many characters. */
  limit?: number;
  className?: string;
}

/** The class of a look, for text that is no entry's field. */
export function lookClass(look: Look): string | undefined {
  return styles[look];
}

/** The element for a block's title. */
export function titleTag(lead: boolean): 'h1' | 'h2' {
  return lead ? 'h1' : 'h2';
}

function plainText(value: unknown): string {
  const text = typeof value === 'object' && value !== null ? fieldValue(value, 'text') : value;
  return typeof text === 'string' || typeof text === 'number' ? String(text) : '';
}

/** One field as plain text, click-to-edit in previews. An empty field renders nothing. */
export function Text<Owner extends Entry>(props: TextProps<Owner>): ReactNode {
  const { of: entry, field, as: Tag = 'p', look, limit, className } = props;
  const text = plainText(fieldValue(entry, field));
  if (!text) return null;
  return (
    <Tag className={classNames(look && styles[look], className)} {...editTags(entry, field)}>
      {limit ? truncate(text, limit) : text}
    </Tag>
  );
}
