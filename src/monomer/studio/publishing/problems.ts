// What would stop a publish, found beforehand so that a page never goes out by halves. The CMS
// checks again, and has the last word.
import { passedStart } from '../../engine/site-config';
import type { Field } from '../../shared/content-type';
import { listOf } from '../../shared/values/json';
import { isEmpty, valueBreaches, type Pattern } from '../../shared/values/rules';
import type { Studio } from '../context';
import { ApiError } from '../data/api';
import { contentTypeIdOf, refsIn, statusOf, type FieldAddress } from '../data/entities';
import type { Item } from '../store/draft';
import { sampleTextFields } from './sample-text';
import { findSlugProblem, type Searches } from './slug-problem';

export interface Cause {
  name: string;
  /** The rule's own message, in whatever language the model's author wrote it. */
  message?: string;
  min?: unknown;
  max?: unknown;
  segment?: string;
  path?: string;
  owner?: string;
}

export interface Problem {
  item: Item;
  address: FieldAddress;
  cause: Cause;
}

export function problemAt(item: Item, field: string, locale: string, cause: Cause): Problem {
  return { item, address: { kind: item.kind, id: item.id, field, locale }, cause };
}

function matches({ pattern, flags }: Pattern, text: string): boolean {
  return new RegExp(pattern, flags ?? '').test(text);
}

function causesOf(field: Field, value: unknown, { store }: Studio): Cause[] {
  const checks = [
    ...(field.validations ?? []).map((rule) => ({ rule, value })),
    ...(field.items?.validations ?? []).flatMap((rule) =>
      listOf(value).map((each) => ({ rule, value: each })),
    ),
  ];
  const causes: Cause[] = checks.flatMap(({ rule, value: checked }) =>
    valueBreaches(rule, checked, matches).map((breach) => ({
      ...breach,
      message: rule.message ?? undefined,
    })),
  );
  const isLink = (field.items ?? field).type === 'Link';
  if (isLink && refsIn(value).some((ref) => store.isMissing(ref)))
    causes.push({ name: 'notResolvable' });
  return causes;
}

/** The rules that a field's value breaks, and that of a range which ends before it starts. */
export function causesAt(item: Item, field: Field, locale: string, studio: Studio): Cause[] {
  const valueOf = (id: string): unknown => item.fields[id]?.[locale];
  if (isEmpty(valueOf(field.id))) return [];
  const place = { type: contentTypeIdOf(item.entity) ?? '', field: field.id };
  const min = passedStart(studio.space.manifest.site, place, valueOf);
  const backwards = { name: field.type === 'Date' ? 'dateRange' : 'range', min };
  return [...causesOf(field, valueOf(field.id), studio), ...(min === undefined ? [] : [backwards])];
}

function fieldProblems(item: Item, studio: Studio): Problem[] {
  const { space } = studio;
  if (item.kind === 'Asset') {
    return space.valueOf(item, 'file')
      ? []
      : [problemAt(item, 'file', space.defaultLocale, { name: 'required' })];
  }
  return (space.typeOf(item.entity)?.fields ?? []).flatMap((field) =>
    space.locales.slice(0, field.localized ? undefined : 1).flatMap((locale) => {
      const value = item.fields[field.id]?.[locale.code];
      const isNeeded = field.required && (locale.default || !locale.optional);
      const causes =
        isNeeded && isEmpty(value)
          ? [{ name: 'required' }]
          : causesAt(item, field, locale.code, studio);
      return causes.map((cause) => problemAt(item, field.id, locale.code, cause));
    }),
  );
}

async function slugProblems(item: Item, studio: Studio): Promise<Problem[]> {
  const { site } = studio.space.manifest;
  const field = site.routes[contentTypeIdOf(item.entity) ?? '']?.slugField;
  if (!field) return [];
  const asked: Searches = new Map();
  const found = await Promise.all(
    site.locales.map(({ code }) => findSlugProblem(studio, item, code, asked)),
  );
  return site.locales.flatMap(({ code }, index) => {
    const cause = found[index];
    // An untranslated slug that is wrong in the default locale is one problem, not three.
    const isRepeat = index > 0 && found[0] && item.fields[field]?.[code] === undefined;
    return cause && !isRepeat ? problemAt(item, field, code, cause) : [];
  });
}

export async function findProblems(item: Item, studio: Studio): Promise<Problem[]> {
  const { defaultLocale } = studio.space;
  const firstField = studio.space.typeOf(item.entity)?.displayField ?? 'title';
  if (item.saveState !== 'saved') {
    const { field = firstField, locale = defaultLocale } = item.conflicts[0] ?? {};
    const refused = problemsOfError(item, item.error, defaultLocale);
    return refused.length > 0 ? refused : [problemAt(item, field, locale, { name: 'unsaved' })];
  }
  if (statusOf(item.entity) === 'archived')
    return [problemAt(item, firstField, defaultLocale, { name: 'archived' })];
  const [ofSlug, samples] = await Promise.all([
    slugProblems(item, studio),
    sampleTextFields(item, studio),
  ]);
  return [
    ...fieldProblems(item, studio),
    ...ofSlug,
    ...samples.map((field) => problemAt(item, field, defaultLocale, { name: 'sampleText' })),
  ];
}

/** The fields that the CMS named when it refused. */
export function problemsOfError(item: Item, error: unknown, defaultLocale: string): Problem[] {
  if (!(error instanceof ApiError)) return [];
  return error.problems.map(
    ({ name, min, max, customMessage, path: [, field = '', locale = defaultLocale] }) => {
      const message = typeof customMessage === 'string' ? customMessage : undefined;
      return problemAt(item, String(field), String(locale), { name, min, max, message });
    },
  );
}
