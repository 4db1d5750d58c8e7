// What stops a release, and what its editor should know before it goes.
import pMap from 'p-map';
import { conventionalFields } from '../../engine/site-config';
import type { ActionRun, Release } from '../../shared/releases';
import { mergeFields, placesIn, valueAt } from '../../shared/values/merge';
import type { Studio } from '../context';
import { contentTypeIdOf, keyOf, refsIn, statusOf, type Ref } from '../data/entities';
import { fileOf, hasValue, textOf } from '../fields/values';
import { missingTranslations } from '../forms/missing-translations';
import { outdatedBases } from '../forms/outdated-translations';
import { findAddressProblems } from '../publishing/address-problems';
import { differencesOf, type Difference } from '../publishing/differences';
import { failuresOf } from '../publishing/failures';
import { findProblems, problemAt, type Problem } from '../publishing/problems';
import { releasesWith } from '../publishing/schedule';
import { findLinkers } from '../usage/usage';
import { checkAddresses } from './address-checks';
import { itemOf, readChanges, type Change, type Tracked } from './data';

export interface Finding extends Problem {
  stops: boolean;
  /** What adding to the release would mend it. */
  missing?: Ref | undefined;
}

export function differencesIn({ item, before, action }: Change, { space }: Studio): Difference[] {
  return action === 'publish' ? differencesOf(item, before?.fields ?? {}, space) : [];
}

const concurrency = 6;

const stopping = (problem: Problem): Finding => ({ ...problem, stops: true });
const advice = (problem: Problem): Finding => ({ ...problem, stops: false });

/** A link that is dead on the live site already stops nothing. */
function newDeadLinks(
  { item, before }: Change,
  all: readonly Change[],
  { store, space }: Studio,
): Finding[] {
  const had = new Set(refsIn(before?.fields).map(keyOf));
  return placesIn(item.fields).flatMap(({ field, locale }) =>
    refsIn(valueAt(item.fields, { field, locale })).flatMap((ref) => {
      const target = store.get(ref);
      const status = target && statusOf(target.entity);
      const own = all.find((change) => keyOf(change.item) === keyOf(ref));
      const isSettled = own && (own.action === 'publish' || own.before);
      if (!target || isSettled || had.has(keyOf(ref)) || target.entity.sys.publishedVersion)
        return [];
      const cause = { name: 'notOut', owner: space.titleOf(target) ?? ref.id };
      return {
        ...stopping(problemAt(item, field, locale, cause)),
        missing: status === 'draft' ? ref : undefined,
      };
    }),
  );
}

async function lostLinks(
  { item }: Change,
  all: readonly Change[],
  { api, space }: Studio,
): Promise<Finding[]> {
  const actionOn = (id: string): string | undefined =>
    all.find((change) => change.item.id === id)?.action;
  const cause = { name: 'goesAway', owner: space.titleOf(item) ?? item.id };
  return (await findLinkers(api, item)).items
    .filter(({ sys }) => (actionOn(sys.id) ?? (sys.publishedVersion && 'publish')) === 'publish')
    .map(itemOf)
    .flatMap((linker) => {
      const place = placesIn(linker.fields).find((each) =>
        refsIn(valueAt(linker.fields, each)).some(({ id }) => id === item.id),
      );
      return place ? advice(problemAt(linker, place.field, place.locale, cause)) : [];
    });
}

function unknownVariant({ item, before }: Change, { space }: Studio): Finding[] {
  const { variant: field } = conventionalFields;
  const name = space.valueOf(item, field);
  const isBlock = space.manifest.variants.some(({ type }) => type === contentTypeIdOf(item.entity));
  const isNew = name !== (before && space.valueOf(itemOf(before), field));
  if (!isBlock || !name || !isNew || space.variantOf(item)) return [];
  return [
    stopping(
      problemAt(item, field, space.defaultLocale, { name: 'unknownVariant', owner: textOf(name) }),
    ),
  ];
}

/** Only for the texts and pictures that the release brings. */
function gaps(change: Change, studio: Studio): Finding[] {
  const { item } = change;
  const { space } = studio;
  const touched = new Set(differencesIn(change, studio).map(({ address }) => address.field));
  const untranslated = space.locales
    .filter(
      ({ code }) =>
        code !== space.defaultLocale && !item.entity.sys.withheldLocales?.includes(code),
    )
    .flatMap(({ code }) => missingTranslations([item], space, code))
    .filter(({ field }) => touched.has(field))
    .map(({ field, locale }) => problemAt(item, field, locale, { name: 'untranslated' }));
  const outdated = outdatedBases(item, space)
    .filter(({ field }) => touched.has(field))
    .map(({ field, locale }) => problemAt(item, field, locale, { name: 'outdated' }));
  const isPicture =
    item.kind === 'Asset' && fileOf(space.valueOf(item, 'file'))?.contentType?.startsWith('image/');
  const lacksAlt = isPicture && !hasValue(space.valueOf(item, 'description'));
  const alt = lacksAlt
    ? [problemAt(item, 'description', space.defaultLocale, { name: 'noAltText' })]
    : [];
  return [...untranslated, ...outdated, ...alt].map(advice);
}

/** Where another open release gives a value something else, so that the later one will conflict. */
async function rivalries(
  release: Tracked,
  sent: readonly Change[],
  studio: Studio,
): Promise<Finding[]> {
  const ids = sent.filter(({ before }) => before).map(({ item }) => item.id);
  const others = (await releasesWith(studio, ids)).filter(({ sys }) => sys.id !== release.sys.id);
  async function rivalriesWith({ sys, title }: Release): Promise<Finding[]> {
    return (await readChanges(studio.api, sys.id)).flatMap((theirs) => {
      const own = sent.find(({ item }) => keyOf(item) === keyOf(theirs.item));
      if (!own?.before || theirs.action !== 'publish') return [];
      const { conflicts } = mergeFields(
        own.before.fields ?? {},
        own.item.fields,
        theirs.item.fields,
      );
      return conflicts.map(({ field, locale }) =>
        advice(problemAt(own.item, field, locale, { name: 'rival', owner: title })),
      );
    });
  }
  return (await pMap(others, rivalriesWith, { concurrency })).flat();
}

/** The CMS rehearses the publish. Conflicts are shown where they are chosen. */
async function refusals(
  release: Tracked,
  changes: readonly Change[],
  { api, space }: Studio,
): Promise<Problem[]> {
  if (changes.some(({ conflicts, isWithdrawn }) => isWithdrawn || conflicts.length > 0)) return [];
  const { error } = await api<ActionRun>(`/releases/${release.sys.id}/validate`, {
    method: 'POST',
  });
  return failuresOf(
    error,
    changes.map(({ item }) => item),
    space,
  );
}

/** `studio` sees through the release. */
export async function checkRelease(
  release: Tracked,
  changes: readonly Change[],
  studio: Studio,
): Promise<Finding[]> {
  const sent = changes.filter(({ action }) => action === 'publish');
  const leaving = changes.filter(({ action, before }) => action === 'unpublish' && before);
  await studio.store.load(
    sent.flatMap(({ item }) => refsIn(item.fields)),
    { refresh: true },
  );
  const outgoing = sent.map((change) => ({
    item: change.item,
    differences: change.before
      ? differencesOf(change.item, change.before.fields ?? {}, studio.space)
      : undefined,
  }));
  const [refused, own, typed, addresses, lost, rivals] = await Promise.all([
    refusals(release, changes, studio),
    pMap(sent, ({ item }) => findProblems(item, studio), { concurrency }),
    findAddressProblems(outgoing, studio),
    checkAddresses(changes, studio),
    pMap(leaving, (change) => lostLinks(change, changes, studio), { concurrency }),
    rivalries(release, sent, studio),
  ]);
  const found = [
    // A slug that is taken now may be free once the release is out.
    ...own
      .flat()
      .filter(({ cause }) => cause.name !== 'takenSlug')
      .map(stopping),
    ...[...typed.problems, ...addresses].map(stopping),
    ...sent.flatMap((change) => [
      ...newDeadLinks(change, changes, studio),
      ...unknownVariant(change, studio),
    ]),
    ...lost.flat(),
    ...rivals,
    ...sent.flatMap((change) => gaps(change, studio)),
  ];
  const placeOf = ({ address }: Problem): string =>
    `${keyOf(address)} ${address.field} ${address.locale}`;
  const refusedAt = new Set(refused.map(placeOf));
  // A revert brings back what visitors had, and is often urgent.
  const isRevert = Boolean(release.metadata?.reverts);
  const told = found.map((each) => ({
    ...each,
    stops: each.stops && (!isRevert || refusedAt.has(placeOf(each))),
  }));
  const stoppedAt = new Set(told.filter(({ stops }) => stops).map(placeOf));
  return [...refused.filter((each) => !stoppedAt.has(placeOf(each))).map(stopping), ...told];
}
