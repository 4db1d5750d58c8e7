// The Studio's end of typing in the page: which text may be typed in, and what that stores.
import type { TypingGrant } from '../../engine/preview/protocol';
import type { Field } from '../../shared/content-type';
import { fieldName } from '../../shared/graphql-names';
import { mergeValue } from '../../shared/values/merge';
import type { Studio } from '../context';
import { entryRef, statusOf, type FieldAddress } from '../data/entities';
import { typing } from '../fields/editor-props';
import { isHtmlField, isTextLike } from '../fields/field-kinds';
import type { Paragraph } from '../fields/rich-text/paragraph-typing';
import { textOf, unlessEmpty } from '../fields/values';
import { rightsTypeOf } from '../rights';
import type { Item } from '../store/draft';

export interface FieldTag {
  entryId: string;
  fieldId: string;
}

/** A text as the page shows it, and which of the field's equal texts it is. */
export interface ShownText extends FieldTag {
  text: string;
  occurrence: number;
}

export interface TypedField {
  address: FieldAddress;
  grant: TypingGrant;
  /** False if the entry is gone. */
  write: (text: string) => boolean;
}

/** The tagged field, if it holds words that this editor may change in this language. */
export function typableField(
  { space, store, rights }: Studio,
  { entryId, fieldId }: FieldTag,
  locale: string,
): { item: Item; field: Field } | undefined {
  const item = store.get(entryRef(entryId));
  const field =
    item && space.typeOf(item.entity)?.fields.find(({ id }) => fieldName(id) === fieldId);
  if (!item || !field || field.disabled || field.type === 'Array' || !isTextLike(field)) return;
  const value = {
    locale: space.storageLocale(field, locale),
    isLocalized: Boolean(field.localized),
  };
  const isOpen = statusOf(item.entity) !== 'archived';
  return isOpen && rights.mayChange(rightsTypeOf(item.entity), value) ? { item, field } : undefined;
}

/** A view may cut a text short. Any other difference means that it shows something else. */
function isShownAs(text: string, shown: string): boolean {
  const [whole = '', part = ''] = [text, shown].map((each) => each.replace(/\s+/g, ' ').trim());
  return whole === part || (part.endsWith('…') && whole.startsWith(part.slice(0, -1)));
}

function plainParagraph({ type }: Field, value: unknown): Paragraph {
  const retyped = (text: string): unknown =>
    unlessEmpty(type === 'Symbol' ? text.replace(/\s*\n\s*/g, ' ') : text);
  return { text: textOf(value), retyped };
}

/** An untranslated text begins as the one that stands in for it, and is stored in `locale`. */
export async function openTyping(
  studio: Studio,
  shown: ShownText,
  locale: string,
): Promise<TypedField | undefined> {
  const { space, store } = studio;
  const { item, field } = typableField(studio, shown, locale) ?? {};
  if (!item || !field) return undefined;
  const value = space.valueOf(item, field.id, locale);
  const isFormatted = field.type === 'RichText' || isHtmlField(space, item.entity, field);
  const paragraphs = isFormatted
    ? (await import('../fields/rich-text/paragraph-typing')).paragraphsOf(field, value)
    : [plainParagraph(field, value)];
  const paragraph = paragraphs.filter(({ text }) => isShownAs(text, shown.text))[shown.occurrence];
  if (!paragraph) return undefined;

  const address = {
    ...entryRef(item.id),
    field: field.id,
    locale: space.storageLocale(field, locale),
  };
  let written = item.fields[field.id]?.[address.locale];
  function write(text: string): boolean {
    const now = store.get(address);
    if (!now) return false;
    const next = paragraph?.retyped(text);
    const merged = mergeValue(written, next, now.fields[address.field]?.[address.locale]);
    if (merged) store.set(address, merged.value, typing);
    else store.contest(address, written, next);
    written = next;
    return true;
  }
  const enter = isFormatted ? '\n\n' : field.type === 'Text' ? '\n' : '';
  return { address, write, grant: { text: paragraph.text, enter, label: field.name } };
}
