// A translation's basis is the text of the default language that it was written for. A note knows
// its translation by a digest, so it stays true wherever that translation goes: into a release, an
// export, or back into its field by an undo. A translation with no note is up to date.
import equal from 'fast-deep-equal';
import { z } from 'zod';
import type { Field } from '../content-type';
import { digestOf } from './digest';
import { valueAt, type Place, type ReadValues } from './merge';
import { isEmpty } from './rules';

/** The newest first. What an imported file has in another shape counts as none. */
const storedBases = z
  .array(
    z.object({
      field: z.string(),
      source: z.unknown(),
      /** The digests of the translations that were written for `source`, by locale. */
      translations: z.record(z.string(), z.string()),
    }),
  )
  .catch([]);

export type StoredBasis = z.infer<typeof storedBases>[number];

/** What a save may state in `translatedFrom`: the source that a translation in it is right for. */
export interface StatedBasis extends Place {
  source: unknown;
}

export interface Translated {
  sys: { id: string; translationBases?: unknown };
  fields?: ReadValues;
}

/** Whether it holds words of an editor's own, which a translator would change. */
export function isTextLike(field: Field): boolean {
  const { type, validations = [] } = field.items ?? field;
  return ['Symbol', 'Text', 'RichText'].includes(type) && !validations.some((rule) => rule.in);
}

const parsed = new WeakMap<object, StoredBasis[]>();

export function basesOf({ sys: { translationBases: held } }: Translated): StoredBasis[] {
  if (!Array.isArray(held)) return [];
  const bases = parsed.get(held) ?? storedBases.parse(held);
  parsed.set(held, bases);
  return bases;
}

/** The sources that are noted for this translation, the latest first. */
function notedSources(
  bases: readonly StoredBasis[],
  { field, locale }: Place,
  translation: unknown,
): unknown[] {
  const own = bases.filter((each) => each.field === field && each.translations[locale]);
  const digest = own.length > 0 && digestOf(translation);
  return own.filter((each) => each.translations[locale] === digest).map(({ source }) => source);
}

/**
 * What an out-of-date translation was written for, or nothing if it is up to date. `fields` may
 * hold edits over `stored`, which are judged as the backend will judge them.
 */
export function outdatedBasis(
  stored: Translated,
  place: Place,
  defaultLocale: string,
  fields: ReadValues = stored.fields ?? {},
): { source: unknown } | undefined {
  const translation = valueAt(fields, place);
  if (place.locale === defaultLocale || isEmpty(translation)) return undefined;
  const origin = { field: place.field, locale: defaultLocale };
  const [source, earlier] = [valueAt(fields, origin), valueAt(stored.fields ?? {}, origin)];
  const isEdited = !equal(translation, valueAt(stored.fields ?? {}, place));
  if (isEdited && !equal(source, earlier)) return undefined;

  const noted = notedSources(basesOf(stored), place, translation);
  const wasCurrent = noted.length === 0 || noted.some((each) => equal(each, earlier ?? null));
  const sources = wasCurrent && !isEmpty(earlier) ? [earlier, ...noted] : noted;
  if (sources.length === 0 || sources.some((each) => equal(each, source ?? null))) return undefined;
  return { source: sources[0] };
}
