// Puts a page in menus. Only that change goes out, whatever else their drafts hold.
import equal from 'fast-deep-equal';
import { proposeParcel, sendParcel, wholeStep } from '../bulk/parcel';
import type { Studio } from '../context';
import { ApiError } from '../data/api';
import { linkTo, pathOf, refsIn, type Entity, type Fields, type Ref } from '../data/entities';
import { listOf } from '../fields/values';
import type { Undo } from '../frame/undo-toast';
import type { Step } from '../publishing/steps';
import { readByIds } from '../store/by-ids';
import type { Item } from '../store/draft';
import type { SiteMenu, Spot } from './read-menus';

export interface Placement {
  menu: SiteMenu;
  spot: Spot;
}

interface Link {
  holder: Ref;
  field: string;
  item: Ref;
}

function changed(
  fields: Fields,
  links: readonly Link[],
  isAdded: boolean,
  { space }: Studio,
): Fields {
  return links.reduce<Fields>((before, { field, item }) => {
    const lists = Object.entries({ [space.defaultLocale]: [], ...before[field] }).map(
      ([code, list]) => {
        const others = listOf(list).filter((each) => refsIn(each)[0]?.id !== item.id);
        return [code, isAdded ? [...others, linkTo(item)] : others] as const;
      },
    );
    return { ...before, [field]: Object.fromEntries(lists) };
  }, fields);
}

/** Changes the drafts, and gives the steps that make the same change to what visitors have. */
async function relink(links: readonly Link[], isAdded: boolean, studio: Studio): Promise<Step[]> {
  const { api, store } = studio;
  const steps: Step[] = [];
  for (const holder of new Map(links.map((link) => [link.holder.id, link.holder])).values()) {
    const own = links.filter((link) => link.holder.id === holder.id);
    const { sys, fields = {}, metadata } = await api<Entity>(pathOf(holder));
    const body = { fields: changed(fields, own, isAdded, studio), metadata };
    const item = store.adopt(
      await api<Entity>(pathOf(holder), { method: 'PUT', version: sys.version, body }),
    );
    const [live] = studio.release ? [] : await readByIds(api, [holder], '/public');
    const sent = live ? changed(live.fields ?? {}, own, isAdded, studio) : item.fields;
    const isPartial = !equal(sent, item.fields);
    if (isPartial && !studio.can.releases) throw new ApiError(409);
    steps.push({ ...wholeStep({ ...item, fields: sent }, studio), isPartial });
  }
  return steps;
}

export function proposes(
  placements: readonly Placement[],
  { can, rights, release }: Studio,
): boolean {
  const types = placements.flatMap(({ menu }) => [menu.type, menu.config.item.type]);
  return (
    !release && (Boolean(can.needsApproval) || !types.every((type) => rights.may('publish', type)))
  );
}

/** Menus whose items have one type share the item, and a list that two of them share gets it once. */
async function prepare(
  page: Ref,
  labels: Record<string, string>,
  placements: readonly Placement[],
  made: Item[],
  { store, space }: Studio,
): Promise<Link[]> {
  const known = new Map<string, Item>();
  const once = async (type: string, fields: Fields, isPart: boolean): Promise<Item> => {
    const key = JSON.stringify([type, fields]);
    const item = known.get(key) ?? (await store.create(type, fields, isPart));
    if (!known.has(key) && isPart) made.push(item);
    known.set(key, item);
    return item;
  };
  const standard = (value: unknown): Record<string, unknown> => ({ [space.defaultLocale]: value });
  const links: Link[] = [];
  for (const { menu, spot } of placements) {
    const { item: shape, where = {} } = menu.config;
    const isTranslated = space
      .typeById(shape.type)
      ?.fields.find(({ id }) => id === shape.label)?.localized;
    const words = isTranslated ? labels : standard(labels[space.defaultLocale]);
    const item = await once(
      shape.type,
      { [shape.label]: words, [shape.page]: standard(linkTo(page)) },
      true,
    );
    const marks = Object.entries(where).map(([id, value]) => [id, standard(value)] as const);
    links.push({
      item,
      field: spot.field,
      holder: spot.holder ?? (await once(menu.type, Object.fromEntries(marks), false)),
    });
  }
  return links;
}

export async function addToMenus(
  page: Ref,
  {
    labels,
    placements,
    title,
  }: { labels: Record<string, string>; placements: readonly Placement[]; title: string },
  studio: Studio,
): Promise<{ undo: Undo; proposal?: string }> {
  const { store, release } = studio;
  const made: Item[] = [];
  let links: Link[] = [];
  async function takeBack(isOut: boolean): Promise<void> {
    const steps = await relink(links, false, studio);
    await store.load(made, { refresh: true });
    const items = made.flatMap((item) => store.get(item) ?? []);
    const withdrawn = items.filter(({ entity }) => entity.sys.publishedVersion);
    if (isOut) await sendParcel({ title, steps, withdrawn }, studio);
    for (const item of items) await store.delete(item);
  }

  try {
    links = await prepare(page, labels, placements, made, studio);
    const steps = [
      ...made.map((item) => wholeStep(item, studio)),
      ...(await relink(links, true, studio)),
    ];
    const parcel = { title, steps, withdrawn: [] };
    const undo = (): Promise<void> => takeBack(!release);
    if (proposes(placements, studio))
      return { undo, proposal: await proposeParcel(parcel, studio) };
    if (!release) await sendParcel(parcel, studio);
    return { undo };
  } catch (error) {
    await Promise.allSettled([takeBack(false)]);
    throw error;
  }
}
