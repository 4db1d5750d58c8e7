// Finds the text that a new block started with, by comparing with the site's samples.
import { fieldValue, isEntry, type Entry } from '../../engine/content/types';
import { conventionalFields } from '../../engine/site-config';
import type { Field } from '../../shared/content-type';
import { fieldName } from '../../shared/graphql-names';
import { isRecord } from '../../shared/values/json';
import type { Studio } from '../context';
import { contentTypeIdOf, type Fields } from '../data/entities';
import type { Space } from '../data/space';
import { valueText } from '../fields/value-text';
import { readByIds } from '../store/by-ids';
import type { Item } from '../store/draft';
import { standsAlone } from '../store/parts';

const samplesBySpace = new WeakMap<Space, Entry[]>();

/** Every sample that adding a block turns into an entry. */
function samplesOf(space: Space): Entry[] {
  const inside = (value: unknown): Entry[] => {
    if (isEntry(value)) return standsAlone(value.sys.contentType, space) ? [] : whole(value);
    return typeof value === 'object' && value ? Object.values(value).flatMap(inside) : [];
  };
  const whole = (entry: Entry): Entry[] => [entry, ...Object.values(entry).flatMap(inside)];
  const samples =
    samplesBySpace.get(space) ?? space.manifest.variants.flatMap(({ sample }) => whole(sample));
  samplesBySpace.set(space, samples);
  return samples;
}

/** The paragraphs or items of a value, whether it is stored or has the shape that views read. */
function linesOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(linesOf);
  const stored = isRecord(value) ? (value.html ?? value.json ?? value) : value;
  return valueText(stored)
    .split(/\n|<\/(?:p|li|h\d)>/)
    .map((line) => line.replace(/<[^<>]*>/g, '').trim())
    .filter(Boolean);
}

function isTyped(field: Field): boolean {
  const { type, validations = [] } = field.items ?? field;
  const isChoice = validations.some((rule) => rule.in);
  return (
    ['Symbol', 'Text', 'RichText'].includes(type) &&
    !isChoice &&
    !Object.hasOwn(conventionalFields, field.id)
  );
}

/** An editor may well mean "Contact us" or "Learn more", but not a sample's sentence or address. */
function isTelling(line: string): boolean {
  return line.length >= 14 && /\s\S+\s|^\w+:\S/.test(line);
}

/** Short texts count only beside a telling one, or in an entry that nobody has written in. */
function leftOf(
  sample: Entry,
  fields: readonly Field[],
  written: (id: string) => string[],
  freshTitle?: string | null,
): string[] {
  const compared = fields.map(({ id }) => {
    const given = linesOf(fieldValue(sample, fieldName(id)));
    const lines = written(id);
    const left = lines.filter((line) => given.includes(line));
    return { id, left, isSame: left.length === given.length && left.length === lines.length };
  });
  const kept = compared.filter(({ left }) => left.length > 0);
  const isUntouched =
    compared.every(({ isSame }) => isSame) && (kept.length > 1 || kept[0]?.id === freshTitle);
  const isSample = isUntouched || kept.some(({ left }) => left.some(isTelling));
  return isSample ? kept.map(({ id }) => id) : [];
}

/** The fields that hold sample text in the default locale, beyond what `live` has. */
function sampleFieldsBeyond(live: Fields, item: Item, space: Space): string[] {
  const shown = space.variantOf(item)?.fields;
  const fields = (space.typeOf(item.entity)?.fields ?? []).filter(
    (field) => isTyped(field) && (shown?.includes(fieldName(field.id)) ?? true),
  );
  const samples = samplesOf(space).filter(
    ({ sys }) => sys.contentType === contentTypeIdOf(item.entity),
  );
  const linesIn = (values: Fields, id: string): string[] =>
    linesOf(values[id]?.[space.defaultLocale]);
  // An editor makes an entry empty and then types, so a first version's title is the sample's.
  const freshTitle = item.entity.sys.version === 1 ? space.typeOf(item.entity)?.displayField : null;
  const written = (id: string): string[] =>
    linesIn(item.fields, id).filter((line) => !linesIn(live, id).includes(line));
  return [...new Set(samples.flatMap((sample) => leftOf(sample, fields, written, freshTitle)))];
}

const fieldsByItem = new WeakMap<Item, string[]>();

/** The fields of a new block that its editor has yet to write. */
export function unwrittenFields(item: Item, space: Space): string[] {
  if (item.entity.sys.firstPublishedAt) return [];
  const ids = fieldsByItem.get(item) ?? sampleFieldsBeyond({}, item, space);
  fieldsByItem.set(item, ids);
  return ids;
}

/** The fields that still hold sample text. What is live already is let be. */
export async function sampleTextFields(item: Item, { api, space }: Studio): Promise<string[]> {
  const ids = sampleFieldsBeyond({}, item, space);
  if (ids.length === 0 || !item.entity.sys.publishedVersion) return ids;
  const [live] = await readByIds(api, [item], '/public');
  return sampleFieldsBeyond(live?.fields ?? {}, item, space);
}
