// Which languages of an entry or an asset are out, and which values go out with them.
import equal from 'fast-deep-equal';
import { placesIn, valueAt, valuesOf, type Place } from '../../shared/values/merge';
import { invalid } from './errors';
import type { Content, Fields, Sys } from './resources';
import type { Model } from './store/model';

/** The languages to publish, or to take back. With neither, all are published. */
export interface LanguageChoice {
  add?: readonly string[];
  remove?: readonly string[];
}

export function withheldOf(content: Content | undefined): string[] {
  return content?.sys.withheldLocales ?? [];
}

export function withWithheld({ withheldLocales, ...sys }: Sys, codes: readonly string[]): Sys {
  return codes.length > 0 ? { ...sys, withheldLocales: [...codes] } : sys;
}

export function outLocales(model: Model, live: Content | undefined): string[] {
  return [...model.locales.keys()].filter((code) => !withheldOf(live).includes(code));
}

/** The draft as it would be live, had these languages been chosen. */
export function withLanguages(
  model: Model,
  draft: Content,
  live: Content | undefined,
  { add, remove = [] }: LanguageChoice,
): Content {
  const all = [...model.locales.keys()];
  const unknown = [...(add ?? []), ...remove].find((code) => !all.includes(code));
  if (unknown)
    throw invalid([{ name: 'unknown', path: [], details: `There is no locale "${unknown}".` }]);
  const sent = add ?? (remove.length > 0 ? [] : all);
  const out = [...(live ? outLocales(model, live) : []), ...sent].filter(
    (code) => !remove.includes(code),
  );
  const sys = withWithheld(
    draft.sys,
    all.filter((code) => !out.includes(code)),
  );
  if (sent.length === 0) return { ...(live ?? draft), sys };

  // What all languages share is stored under the default, and must go out even while that is not.
  const isSent = ({ locale }: Place): boolean =>
    sent.includes(locale) || (locale === model.defaultLocale && !out.includes(locale));
  const kept = live?.fields ?? {};
  const fields = valuesOf(placesIn(draft.fields, kept), (place) =>
    valueAt(isSent(place) ? draft.fields : kept, place),
  );
  return { ...draft, sys, fields };
}

/** Without the languages that are not out, apart from the default's values that others rely on. */
export function deliverable(model: Model, content: Content): Fields {
  const withheld = withheldOf(content);
  if (withheld.length === 0) return content.fields;
  const { fields } = model.typeOf(content);
  const isReliedOn = (id: string): boolean => {
    const field = fields.find((each) => each.id === id);
    const isMissing = (locale: string): boolean =>
      valueAt(content.fields, { field: id, locale }) === undefined;
    return (
      !field?.localized || Boolean(field.required) || outLocales(model, content).some(isMissing)
    );
  };
  const stays = ({ field, locale }: Place): boolean =>
    !withheld.includes(locale) || (locale === model.defaultLocale && isReliedOn(field));
  return valuesOf(placesIn(content.fields).filter(stays), (place) =>
    valueAt(content.fields, place),
  );
}

/** For a merge: a value that is only missing because its language is not out was not removed. */
export function withWithheldValues(side: Content, base: Fields): Fields {
  const withheld = withheldOf(side);
  return valuesOf(placesIn(side.fields, base), (place) => {
    const own = valueAt(side.fields, place);
    return own === undefined && withheld.includes(place.locale) ? valueAt(base, place) : own;
  });
}

/** The languages that are out in which a draft differs from its published copy. */
export function changedLocales(model: Model, draft: Content, live: Content): string[] {
  const places = placesIn(draft.fields, live.fields).filter(
    (place) => !equal(valueAt(draft.fields, place), valueAt(live.fields, place)),
  );
  return outLocales(model, live).filter((code) => places.some(({ locale }) => locale === code));
}

export function withFieldStatus(model: Model, draft: Content, live: Content | undefined): Content {
  const out = live ? outLocales(model, live) : [];
  const changed = live ? changedLocales(model, draft, live) : [];
  const statuses = [...model.locales.keys()].map((code) => [
    code,
    out.includes(code) ? (changed.includes(code) ? 'changed' : 'published') : 'draft',
  ]);
  return { ...draft, sys: { ...draft.sys, fieldStatus: { '*': Object.fromEntries(statuses) } } };
}
