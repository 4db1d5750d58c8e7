// What a translator's file would change, field by field. Nothing is written here.
import equal from 'fast-deep-equal';
import type { Field } from '../../shared/content-type';
import { digestOf } from '../../shared/values/digest';
import { isEmpty } from '../../shared/values/rules';
import { valueProblems } from '../../shared/values/shape';
import type { Studio } from '../context';
import { keyOf, refOf, statusOf, type FieldAddress } from '../data/entities';
import { isHtmlField } from '../fields/field-kinds';
import { translatedFields } from '../forms/missing-translations';
import { basisAt, keepsBases } from '../forms/outdated-translations';
import { causesAt, type Cause } from '../publishing/problems';
import { itemOf } from '../releases/data';
import { rightsTypeOf } from '../rights';
import { readByIds } from '../store/by-ids';
import type { Item } from '../store/draft';
import { localeOfTag } from './locale-of-tag';
import { cut } from './xliff/cut';
import { BrokenCode, sayTheSame, wordsIn, type Cut, type Piece } from './xliff/passage';
import type { IncomingFile, IncomingUnit } from './xliff/read';
import { formatFieldKey, type FieldKey } from './xliff/unit-key';

export type Fault =
  | { name: 'untranslated' | 'deleted' | 'archived' | 'noField' | 'notYours' | 'reshaped' }
  | { name: 'language'; tag: string }
  | { name: 'code'; fault: BrokenCode['fault']; code?: number }
  | { name: 'rule'; cause: Cause };

/** A fault of the whole field, or with `passage`, of one of several. */
export type PlacedFault = Fault & { passage?: number };

export interface Arrival {
  /** Tells it from the others. */
  key: string;
  address: FieldAddress;
  /** As it is now. Absent if it was deleted. */
  item?: Item;
  /** The first words of the source, by which a deleted entry is known. */
  excerpt: string;
  faults: PlacedFault[];
  /** Absent if nothing of it can be used. */
  offer?: Offer;
}

export interface Offer {
  value: unknown;
  /** The source that it is right for. */
  basis: unknown;
  /** The source that the translator saw, if that has changed since. */
  sentSource?: unknown;
  /** Someone changed the translation after the file was made. */
  isOvertaken: boolean;
  /** It repeats its source, and the file does not say that this is meant. */
  isCopy: boolean;
  /** The field has it already, so there is nothing to write. */
  isThere: boolean;
}

interface Group {
  key: FieldKey;
  tag?: string;
  locale?: string;
  units: Map<number, IncomingUnit>;
}

function grouped({ units }: IncomingFile, codes: readonly string[]): Map<string, Group> {
  const groups = new Map<string, Group>();
  for (const unit of units) {
    const { key, language: tag } = unit;
    const locale = localeOfTag(tag, codes, key.locale);
    const name = `${formatFieldKey(key)} ${locale ?? tag}`;
    const group = groups.get(name) ?? { key, tag, locale, units: new Map() };
    // Where a unit comes twice, an untranslated one must not hide the other.
    if (unit.target ?? !group.units.has(unit.index)) group.units.set(unit.index, unit);
    groups.set(name, group);
  }
  return groups;
}

/** The source as the translator saw it: as it still is, as the file kept it, or from its units. */
function sentSourceOf(
  now: unknown,
  { key, units }: Group,
  { skeletons }: IncomingFile,
  field: Field,
  isHtml: boolean,
): unknown {
  const kept = [now, skeletons.get(key.source)].find(
    (each) => digestOf(each) === key.source && valueProblems(field, each, []).length === 0,
  );
  if (kept !== undefined) return kept;
  const only = key.count === 1 ? units.get(0)?.source : undefined;
  const isPlain = !isHtml && (field.type === 'Symbol' || field.type === 'Text');
  if (isPlain && only?.length === 1) return wordsIn(only);
  const frame = cut(now, isHtml);
  if (frame.passages.length !== key.count) return undefined;
  try {
    const rebuilt = frame.join((index) => units.get(index)?.source);
    // With the same words, a link or an embedded entry has changed, and the codes may mean others.
    return equal(rebuilt, now) ? undefined : rebuilt;
  } catch (error) {
    if (error instanceof BrokenCode) return undefined;
    throw error;
  }
}

function translationOf(
  passage: Cut['passages'][number],
  unit: IncomingUnit | undefined,
): readonly Piece[] | Fault {
  const isLeft = unit?.state === 'pending' && sayTheSame(unit.source, unit.target ?? []);
  if (!unit?.target || isLeft) return { name: 'untranslated' };
  try {
    passage.build(unit.target);
    return unit.target;
  } catch (error) {
    if (!(error instanceof BrokenCode)) throw error;
    return { name: 'code', fault: error.fault, code: error.code };
  }
}

function judge(
  group: Group,
  item: Item | undefined,
  file: IncomingFile,
  studio: Studio,
): Pick<Arrival, 'faults' | 'offer'> {
  const { space, rights } = studio;
  const { key, locale, tag = key.locale, units } = group;
  const refuse = (fault: Fault): Pick<Arrival, 'faults'> => ({ faults: [fault] });
  if (!locale || locale === space.defaultLocale) return refuse({ name: 'language', tag });
  if (![...units.values()].some(({ target }) => target)) return refuse({ name: 'untranslated' });
  if (!item) return refuse({ name: 'deleted' });
  if (statusOf(item.entity) === 'archived') return refuse({ name: 'archived' });
  const field = translatedFields(item.entity, space).find(({ id }) => id === key.field);
  if (!field) return refuse({ name: 'noField' });
  if (!rights.mayChange(rightsTypeOf(item.entity), { locale, isLocalized: true }))
    return refuse({ name: 'notYours' });

  const { [space.defaultLocale]: now, [locale]: present } = item.fields[field.id] ?? {};
  const isHtml = isHtmlField(space, item.entity, field);
  const source = sentSourceOf(now, group, file, field, isHtml);
  if (source === undefined) return refuse({ name: 'reshaped' });

  const { passages, join } = cut(source, isHtml);
  const results = passages.map((passage, index) => translationOf(passage, units.get(index)));
  const piecesAt = (index: number): readonly Piece[] | undefined => {
    const result = results[index];
    return result && !('name' in result) ? result : undefined;
  };
  const faults = results.flatMap((result, index) =>
    'name' in result ? { ...result, passage: passages.length > 1 ? index + 1 : undefined } : [],
  );
  if (faults.length === passages.length) return { faults };

  const value = join(piecesAt);
  const tried = { ...item, fields: { ...item.fields, [field.id]: { [locale]: value } } };
  const unfit = valueProblems(field, value, []).map(({ name, max }): Cause => ({ name, max }));
  const causes = unfit.length > 0 ? unfit : causesAt(tried, field, locale, studio);
  if (causes.length > 0) return { faults: causes.map((cause) => ({ name: 'rule', cause })) };

  // A passage that stays in the source's language is no part of the basis, so the mark shows it.
  const basis = faults.length > 0 ? join((index) => (piecesAt(index) ? undefined : null)) : source;
  const outdated = basisAt(item, { field: field.id, locale }, space);
  const isSame = equal(value, present);
  const confirms = keepsBases(studio) && outdated !== undefined && equal(basis, now);
  const offer = {
    value,
    basis,
    sentSource: equal(source, now) ? undefined : source,
    isOvertaken: !isSame && digestOf(present) !== key.translation,
    isCopy: [...units.values()].every(
      (unit) => unit.state !== 'done' && sayTheSame(unit.source, unit.target ?? unit.source),
    ),
    isThere: isSame && !confirms,
  };
  return { faults, offer };
}

/** From the server's latest, as `studio` sees it. */
export async function reviewFile(file: IncomingFile, studio: Studio): Promise<Arrival[]> {
  const groups = grouped(
    file,
    studio.space.locales.map(({ code }) => code),
  );
  const entities = await readByIds(
    studio.api,
    [...groups.values()].map(({ key }) => key),
  );
  const items = new Map(entities.map((entity) => [keyOf(refOf(entity)), itemOf(entity)]));
  return [...groups].map(([name, group]) => {
    const { kind, id, field, locale } = group.key;
    const item = items.get(keyOf(group.key));
    const [first] = group.units.values();
    return {
      key: name,
      address: { kind, id, field, locale: group.locale ?? locale },
      item,
      excerpt: wordsIn(first?.source ?? []).slice(0, 80),
      ...judge(group, item, file, studio),
    };
  });
}

/** Whether it is taken unless the editor says otherwise: it must cost nobody's work. */
export function isSafe({ offer, faults, item, address }: Arrival): boolean {
  if (!offer || offer.isThere || offer.isOvertaken || offer.isCopy) return false;
  return faults.length === 0 || isEmpty(item?.fields[address.field]?.[address.locale]);
}
