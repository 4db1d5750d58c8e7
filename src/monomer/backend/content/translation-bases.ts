// Keeps `sys.translationBases`, the notes by which a translation is known to be out of date.
import equal from 'fast-deep-equal';
import { digestOf } from '../../shared/values/digest';
import { mapKeys } from '../../shared/values/json';
import { placesIn, valueAt, type Place } from '../../shared/values/merge';
import { isEmpty } from '../../shared/values/rules';
import {
  basesOf,
  isTextLike,
  outdatedBasis,
  type StatedBasis,
  type StoredBasis,
} from '../../shared/values/translation-bases';
import type { Content } from './resources';
import type { Model } from './store/model';

interface Note extends StatedBasis {
  digest: string;
}

/** Beside the note that counts, a few earlier ones are kept for an undo, while they are small. */
const spare = { notes: 3, characters: 32_000 };

function notesOf(content: Content | undefined): Note[] {
  return (content ? basesOf(content) : []).flatMap(({ field, source, translations }) =>
    Object.entries(translations).map(([locale, digest]) => ({ field, locale, digest, source })),
  );
}

function isAt(one: Place, other: Place): boolean {
  return one.field === other.field && one.locale === other.locale;
}

function isAbout(one: Note, other: Note): boolean {
  return isAt(one, other) && one.digest === other.digest;
}

function translatedPlaces(model: Model, content: Content): Place[] {
  const fields = model.typeOf(content).fields.filter((each) => each.localized && isTextLike(each));
  return placesIn(content.fields).filter(
    (place) =>
      place.locale !== model.defaultLocale &&
      fields.some(({ id }) => id === place.field) &&
      !isEmpty(valueAt(content.fields, place)),
  );
}

function sourceAt(model: Model, content: Content, { field }: Place): unknown {
  return content.fields[field]?.[model.defaultLocale] ?? null;
}

function noteAt(content: Content, place: Place, source: unknown): Note {
  const { field, locale } = place;
  return { field, locale, source, digest: digestOf(valueAt(content.fields, place)) };
}

/** What its up-to-date translations are right for, where `next` has another source. */
function leftBehind(model: Model, earlier: Content, next: Content): Note[] {
  return translatedPlaces(model, earlier).flatMap((place) => {
    const source = sourceAt(model, earlier, place);
    if (isEmpty(source) || equal(source, sourceAt(model, next, place))) return [];
    return outdatedBasis(earlier, place, model.defaultLocale) ? [] : noteAt(earlier, place, source);
  });
}

function worthKeeping(model: Model, content: Content, notes: readonly Note[]): Note[] {
  const distinct = notes.filter((note, index) => notes.findIndex((n) => equal(n, note)) === index);
  const counting = new Set(
    translatedPlaces(model, content).flatMap((place) => {
      if (!distinct.some((note) => isAt(note, place))) return [];
      const now = noteAt(content, place, sourceAt(model, content, place));
      const own = distinct.filter((note) => isAbout(note, now));
      return own.find(({ source }) => equal(source, now.source)) ?? own.slice(0, 1);
    }),
  );
  const spares: Note[] = [];
  let characters = 0;
  for (const note of distinct.filter((each) => !counting.has(each))) {
    if (spares.filter((each) => isAt(each, note)).length === spare.notes) continue;
    const size = JSON.stringify(note).length;
    if (characters + size > spare.characters) continue;
    characters += size;
    spares.push(note);
  }
  return [...counting, ...spares];
}

function holding(content: Content, bases: readonly StoredBasis[]): Content {
  const { translationBases, ...sys } = content.sys;
  return { ...content, sys: bases.length > 0 ? { ...sys, translationBases: bases } : sys };
}

/** A source is stored once for all the languages that were translated from it. */
function withNotes(model: Model, content: Content, notes: readonly Note[]): Content {
  const bases: StoredBasis[] = [];
  for (const { field, locale, digest, source } of worthKeeping(model, content, notes)) {
    const after = bases.findLastIndex((each) => each.field === field && each.translations[locale]);
    const shared = bases
      .slice(after + 1)
      .find((each) => each.field === field && equal(each.source, source));
    if (shared) shared.translations[locale] = digest;
    else bases.push({ field, source, translations: { [locale]: digest } });
  }
  return holding(content, bases);
}

/** The next version of a draft, with the notes that its change calls for and those that are stated. */
export function withBases(
  model: Model,
  seen: Content | undefined,
  next: Content,
  stated: readonly StatedBasis[] = [],
): Content {
  const places = translatedPlaces(model, next);
  const differs = (place: Place): boolean =>
    !equal(seen && valueAt(seen.fields, place), valueAt(next.fields, place));
  const writtenTogether = places
    .filter((place) => differs(place) && differs({ ...place, locale: model.defaultLocale }))
    .map((place) => noteAt(next, place, undefined));
  let notes = [...(seen ? leftBehind(model, seen, next) : []), ...notesOf(seen)].filter(
    (note) => !writtenTogether.some((each) => isAbout(each, note)),
  );
  for (const basis of stated.filter((each) => places.some((place) => isAt(place, each)))) {
    const note = noteAt(next, basis, basis.source);
    // One that is right for the present source too is still right for the earlier ones.
    if (!equal(basis.source, sourceAt(model, next, basis)))
      notes = [note, ...notes.filter((each) => !isAbout(each, note))];
    else if (notes.some((each) => isAbout(each, note))) notes = [note, ...notes];
  }
  return withNotes(model, next, notes);
}

/** An imported item follows the stored one as a save does, but for what its own notes state. */
export function withImportedBases(
  model: Model,
  current: Content | undefined,
  item: Content,
): Content {
  if (!current || current.sys.contentType?.sys.id !== item.sys.contentType?.sys.id) return item;
  const own = notesOf(item);
  const followed = notesOf(withBases(model, current, item));
  const others = followed.filter((note) => !own.some((each) => isAbout(each, note)));
  return withNotes(model, item, [...own, ...others]);
}

/** Content that was merged from these sides. Each translation keeps the basis that it had there. */
export function withMergedBases(
  model: Model,
  merged: Content,
  ...sides: (Content | undefined)[]
): Content {
  const known = sides.filter((side) => side !== undefined);
  const notes = known.flatMap((side) => [...leftBehind(model, side, merged), ...notesOf(side)]);
  if (notes.length === 0) return withNotes(model, merged, []);
  // A side that had a translation beside the merged source, and up to date, settles it.
  const settled = known.flatMap((side) =>
    translatedPlaces(model, side)
      .filter((place) => equal(sourceAt(model, side, place), sourceAt(model, merged, place)))
      .filter((place) => !outdatedBasis(side, place, model.defaultLocale))
      .map((place) => noteAt(side, place, sourceAt(model, side, place)))
      .filter((note) => notes.some((each) => isAbout(each, note))),
  );
  return withNotes(model, merged, [...settled, ...notes]);
}

/** Follows a change of the model. A field or locale that is given no name loses its notes. */
export function withRenamedBases(
  content: Content,
  rename: Partial<Record<keyof Place, (name: string) => string | undefined>>,
): Content {
  const { field: fieldOf = (id) => id, locale: localeOf = (code) => code } = rename;
  const bases = basesOf(content).flatMap(({ field: old, source, translations }) => {
    const field = fieldOf(old);
    return field ? { field, source, translations: mapKeys(translations, localeOf) } : [];
  });
  return holding(content, bases);
}
