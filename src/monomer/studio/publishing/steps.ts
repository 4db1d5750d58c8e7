// What each member of a publish sends: which values, in which languages.
import { valueAt, type Place } from '../../shared/values/merge';
import type { Studio } from '../context';
import { contentTypeIdOf, keyOf, refOf, refsIn, type Fields, type Ref } from '../data/entities';
import type { Space } from '../data/space';
import { readByIds } from '../store/by-ids';
import type { Item } from '../store/draft';
import { standsAlone } from '../store/parts';
import { isPending } from '../store/tree';
import { differencesOf, type Difference } from './differences';
import { allLocales, localesOut, overlaid } from './locales';
import type { Members } from './members';

export interface Step {
  /** With the values that visitors will have, which need not be all of the draft's. */
  item: Item;
  /** What visitors have now. Absent, like `differences`, for what is not published. */
  live?: Fields;
  differences?: Difference[];
  /** The languages that it is sent in. Absent, all. */
  locales?: string[];
  /** The languages that it is not out in yet, though it is in others. */
  addedLocales: string[];
  /** Some changes of these languages stay behind, so it takes a release to send the others. */
  isPartial: boolean;
}

export interface LocaleChoices {
  /** The one language to publish. */
  only?: string;
  /** Languages that are not out, and go along. */
  addedLocales: readonly string[];
}

function localesFor(
  item: Item,
  { root }: Members,
  { only, addedLocales }: LocaleChoices,
  { space, can }: Studio,
): string[] | undefined {
  const own = localesOut(item.entity, space);
  const all = allLocales(space);
  const isAlone = item === root || standsAlone(contentTypeIdOf(item.entity), space);
  // A new block or picture will be shared by every language of the page, and by other pages.
  if (!can.localePublishing || (own.length === 0 && !isAlone)) return undefined;
  const kept = own.length > 0 ? own : localesOut(root.entity, space);
  const asked = only ? [only] : addedLocales;
  const wanted = only && own.length > 0 ? asked : [...kept, ...asked];
  if (!only && kept.length === 0) return undefined;
  return all.every((code) => wanted.includes(code))
    ? undefined
    : all.filter((code) => wanted.includes(code));
}

/** Whether the step sends a place. What all languages share is stored under the default, out or not. */
export function sends({ item, live, locales }: Step, place: Place, space: Space): boolean {
  if (!live || !locales || locales.includes(place.locale)) return true;
  const { defaultLocale } = space;
  if (place.locale !== defaultLocale || localesOut(item.entity, space).includes(defaultLocale))
    return false;
  const field = space.typeOf(item.entity)?.fields.find(({ id }) => id === place.field);
  return field?.localized === false || valueAt(live, place) !== undefined;
}

/** The step with other values than it had, as far as it sends them. */
export function withFields(step: Step, fields: Fields, { space }: Studio): Step {
  const { live } = step;
  const sent =
    live && step.locales ? overlaid(live, fields, (place) => sends(step, place, space)) : fields;
  const item = { ...step.item, fields: sent };
  return { ...step, item, differences: live && differencesOf(item, live, space) };
}

/** One for every member, whether it has anything to send or not. */
export async function stepsOf(
  members: Members,
  choices: LocaleChoices,
  studio: Studio,
): Promise<Step[]> {
  const changed = members.items.filter(
    (item) => item.entity.sys.publishedVersion && isPending(item),
  );
  const published = await readByIds(studio.api, changed, '/public');
  const lives = new Map(published.map((entity) => [keyOf(refOf(entity)), entity.fields ?? {}]));
  return members.items.map((item) => {
    const out = localesOut(item.entity, studio.space);
    const live = out.length > 0 ? (lives.get(keyOf(item)) ?? item.fields) : undefined;
    const locales = localesFor(item, members, choices, studio);
    const addedLocales = (locales ?? allLocales(studio.space)).filter(
      (code) => live && !out.includes(code),
    );
    return withFields({ item, live, locales, addedLocales, isPartial: false }, item.fields, studio);
  });
}

export function changesAnything({ differences, addedLocales }: Step): boolean {
  return differences?.length !== 0 || addedLocales.length > 0;
}

/** Leaves out what only a value that stays behind links to. */
export function reachedFrom(starts: readonly Ref[], steps: readonly Step[]): Step[] {
  const unreached = new Map(steps.map((step) => [keyOf(step.item), step]));
  const visit = (ref: Ref): void => {
    const step = unreached.get(keyOf(ref));
    unreached.delete(keyOf(ref));
    refsIn(step?.item.fields).forEach(visit);
  };
  starts.forEach(visit);
  return steps.filter(({ item }) => !unreached.has(keyOf(item)));
}
