// The fields that say where a block stands, whatever its content type.
import { conventionalFields } from '../site-config';
import { fieldValue, type Entry } from './types';

export interface Anchor {
  id: string;
  label: string;
}

function textField(entry: Entry, name: string): string | undefined {
  const value = fieldValue(entry, name);
  return typeof value === 'string' && value.trim() ? value.trim() : undefined;
}

/** An empty list of visible locales means all of them. */
export function isVisibleIn(entry: object, locale: string): boolean {
  const locales = fieldValue(entry, conventionalFields.visibleLocales);
  return !Array.isArray(locales) || locales.length === 0 || locales.includes(locale);
}

/** The id that links jump to. An entry with only an anchor label gets one made for it. */
export function anchorIdOf(entry: Entry, standard?: string): string | undefined {
  const typed = textField(entry, conventionalFields.anchorId)?.replace(/^#/, '');
  const made = textField(entry, conventionalFields.anchorLabel) && `section-${entry.sys.id}`;
  return typed?.replace(/\s+/g, '-') ?? standard ?? made;
}

/** The entry's line in an anchor menu, if the editor labelled it. */
export function anchorOf(entry: Entry, standard?: string): Anchor | undefined {
  const id = anchorIdOf(entry, standard);
  const label = textField(entry, conventionalFields.anchorLabel);
  return id && label ? { id, label } : undefined;
}
