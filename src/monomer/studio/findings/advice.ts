// What an editor can mend in a rendered draft. Whatever the site's code alone decides is left out.
import type { PageFacts } from '../../engine/preview/page-report';
import { conventionalFields } from '../../engine/site-config';
import type { Field } from '../../shared/content-type';
import { fold } from '../../shared/fold';
import { fieldName } from '../../shared/graphql-names';
import type { Studio } from '../context';
import { entryRef, statusOf, type FieldAddress } from '../data/entities';
import { valueText } from '../fields/value-text';
import { fileOf, textOf } from '../fields/values';
import type { Item } from '../store/draft';
import { isVague } from './vague-words';

export interface Advice {
  name:
    | 'skippedHeading'
    | 'noMainHeading'
    | 'emptyHeading'
    | 'noAltText'
    | 'fileNameAlt'
    | 'emptyLink'
    | 'vagueLink'
    | 'deadLink'
    | 'deadAnchor'
    | 'unpublishedLink';
  item: Item;
  address: FieldAddress;
  /** The heading, the link's words or its address. */
  subject?: string;
  /** The heading's level, and the deepest that it may have. */
  levels?: [number, number];
}

export interface Judging extends Pick<Studio, 'space' | 'store'> {
  locale: string;
}

type Shown = Pick<Advice, 'item' | 'address'> & { field: Field };

/** Where the value is that this language shows: a translation, or what stands in for one. */
export function shownAddress(item: Item, field: string, { space, locale }: Judging): FieldAddress {
  const value = space.valueOf(item, field, locale);
  const own = item.fields[field] ?? {};
  const holder = [locale, space.defaultLocale, ...Object.keys(own)].find(
    (code) => own[code] === value,
  );
  return { kind: item.kind, id: item.id, field, locale: holder ?? locale };
}

export function fieldOfTag(
  tag: PageFacts['fields'][number] | undefined,
  judging: Judging,
): Shown | undefined {
  const item = tag && judging.store.get(entryRef(tag.entryId));
  const field = (item && judging.space.typeOf(item.entity))?.fields.find(
    ({ id }) => fieldName(id) === tag?.fieldId,
  );
  return item && field && { item, field, address: shownAddress(item, field.id, judging) };
}

function isProse({ field }: Shown): boolean {
  return field.type === 'RichText' || field.type === 'Text';
}

/** Whether these words were typed into the field, and are not the code's or an embedded entry's. */
function holds({ item, address }: Shown, words: string): boolean {
  const bare = (text: string): string => fold(text).replace(/<[^<>]*>|&#?\w+;|[^\p{L}\p{N}]/gu, '');
  return bare(valueText(item.fields[address.field]?.[address.locale])).includes(bare(words));
}

/** The first block gives the page its main heading, from a title that may have been left empty. */
function mainHeading({ headings, fields }: PageFacts, judging: Judging): Advice[] {
  if (headings.some(({ level }) => level === 1)) return [];
  const { space, store, locale } = judging;
  const first = fields.find(({ fieldId }) => fieldId === conventionalFields.variant);
  const item = first && store.get(entryRef(first.entryId));
  const shown = item && space.variantOf(item)?.fields;
  const title = (item && space.typeOf(item.entity))?.fields.find(
    ({ id }) => /^(title|heading|headline)$/.test(id) && shown?.includes(id),
  );
  if (!item || !title || textOf(space.valueOf(item, title.id, locale)).trim()) return [];
  const address = { ...entryRef(item.id), field: title.id, locale: space.defaultLocale };
  return [{ name: 'noMainHeading', item, address }];
}

/** An editor chooses the level of a heading only inside a text. */
function headingAdvice({ headings }: PageFacts, judging: Judging): Advice[] {
  const spoken = headings.filter(({ text }) => text);
  return headings.flatMap((heading): Advice | [] => {
    const { level, text, tag, isWhole } = heading;
    const shown = fieldOfTag(tag, judging);
    if (!shown || isWhole || !isProse(shown) || !holds(shown, text)) return [];
    if (!text) return { ...shown, name: 'emptyHeading' };
    const deepest = (spoken[spoken.indexOf(heading) - 1]?.level ?? 1) + 1;
    if (level <= deepest) return [];
    return { ...shown, name: 'skippedHeading', subject: text, levels: [level, deepest] };
  });
}

const fileName =
  /^\S+\.(jpe?g|png|gif|webp|avif|svg|tiff?|heic)$|^(img|dsc|pxl)[_ -]?\d{3,}[\w -]*$/i;

/**
 * A new picture needs a word on whether it says anything. One that visitors already get with no
 * alt text is taken for decoration, unless it stands in a text or is read out by its file's name.
 */
function pictureAdvice({ pictures }: PageFacts, judging: Judging): Advice[] {
  const { space, store, locale } = judging;
  return pictures.flatMap(({ assetId: id, alt, tag }): Advice | [] => {
    const item = store.get({ kind: 'Asset', id });
    if (!item) return [];
    const description = textOf(space.valueOf(item, 'description', locale)).trim();
    if (description) {
      const address = shownAddress(item, 'description', judging);
      return fileName.test(description)
        ? { name: 'fileNameAlt', item, address, subject: description }
        : [];
    }
    const address = { kind: item.kind, id, field: 'description', locale: space.defaultLocale };
    const holder = fieldOfTag(tag, judging);
    // Icons and flags are drawings, and stand beside their own words.
    const isDrawing = fileOf(space.valueOf(item, 'file', locale))?.contentType === 'image/svg+xml';
    const isPlacedAnew = !alt && !isDrawing && holder && statusOf(holder.item.entity) === 'draft';
    const isUndescribed =
      statusOf(item.entity) !== 'published' ||
      isPlacedAnew ||
      holder?.field.type === 'RichText' ||
      fileName.test(alt);
    return isUndescribed ? { name: 'noAltText', item, address } : [];
  });
}

function linkAdvice({ links }: PageFacts, judging: Judging): Advice[] {
  return links.flatMap(({ name, href, tag }): Advice | [] => {
    const shown = fieldOfTag(tag, judging);
    if (!shown || shown.field.id === conventionalFields.variant) return [];
    if (!name)
      return isProse(shown) || shown.field.type === 'Symbol'
        ? { ...shown, name: 'emptyLink', subject: href }
        : [];
    // An untranslated text is in the language that stands in.
    const isFlagged =
      isVague(name, shown.address.locale, isProse(shown)) ||
      isVague(name, judging.locale, isProse(shown));
    return isFlagged && holds(shown, name) ? { ...shown, name: 'vagueLink', subject: name } : [];
  });
}

/** All but the dead links, which need the site's answer. */
export function adviceOn(facts: PageFacts, judging: Judging): Advice[] {
  return [mainHeading, headingAdvice, pictureAdvice, linkAdvice].flatMap((find) =>
    find(facts, judging),
  );
}
