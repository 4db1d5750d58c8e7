// Takes the changes that wait for a schedule out of a publish.
import equal from 'fast-deep-equal';
import { mergeFields, valueAt, type Place } from '../../shared/values/merge';
import type { Studio } from '../context';
import { keyOf, refsIn, type Fields, type Ref } from '../data/entities';
import { differencesOf } from './differences';
import { overlaid } from './locales';
import { scheduledFields, type Schedule } from './schedule';
import { changesAnything, reachedFrom, withFields, type Step } from './steps';

/** The other changes; or `all`, if there are none; or `mixed`, if they build on scheduled ones. */
export type Unscheduled = Step[] | 'all' | 'mixed';

function subtract(
  step: Step,
  published: Fields,
  copies: Fields[],
  studio: Studio,
): Step | undefined {
  // A language that comes out has no live text to fall back to.
  const live = overlaid(published, step.item.fields, ({ locale }) =>
    step.addedLocales.includes(locale),
  );
  const conflicts: Place[] = [];
  let { fields } = step.item;
  for (const copy of copies) {
    const merged = mergeFields(copy, fields, live);
    conflicts.push(...merged.conflicts);
    fields = merged.fields;
  }
  const rest = withFields(step, fields, studio);
  // A value that conflicts with one schedule may be exactly what another sends.
  const isLive = (place: Place): boolean =>
    equal(valueAt(rest.item.fields, place), valueAt(live, place));
  if (!conflicts.every(isLive)) return undefined;
  return {
    ...rest,
    isPartial: differencesOf(rest.item, step.item.fields, studio.space).length > 0,
  };
}

function newLinks({ item, live }: Step): string[] {
  const before = refsIn(live).map(keyOf);
  return refsIn(item.fields)
    .map(keyOf)
    .filter((key) => !before.includes(key));
}

/** `starts` are the root, first, and the ticked extras. */
export function unscheduled(
  steps: readonly Step[],
  starts: readonly Ref[],
  schedules: readonly Schedule[],
  studio: Studio,
): Unscheduled {
  const rest: Step[] = [];
  const unborn = new Set<string>();
  let isEditedSince = false;
  for (const step of steps) {
    const { item, live } = step;
    const copies = schedules
      .map((schedule) => scheduledFields(schedule, item))
      .filter((copy) => copy !== undefined);
    if (copies.length > 0 && !live) {
      unborn.add(keyOf(item));
      isEditedSince ||= copies.every((copy) => differencesOf(item, copy, studio.space).length > 0);
      continue;
    }
    const other = live && copies.length > 0 ? subtract(step, live, copies, studio) : step;
    if (!other) return 'mixed';
    rest.push(other);
  }
  const [root] = starts;
  if (root && unborn.has(keyOf(root))) return isEditedSince ? 'mixed' : 'all';
  const reached = reachedFrom(starts, rest);
  if (reached.flatMap(newLinks).some((key) => unborn.has(key))) return 'mixed';
  if (reached.some(changesAnything)) return reached;
  return isEditedSince ? 'mixed' : 'all';
}
