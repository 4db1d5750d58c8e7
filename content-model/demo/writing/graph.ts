// What was written, as the Management API takes it.
import config from '../../../src/site.config';
import { DemoAsset } from './assets';
import { BackLink, DemoEntry } from './entries';
import { Translated } from './text';

export type Item = DemoEntry | DemoAsset;

export const defaultLocale = config.locales[0].code;

function isItem(value: unknown): value is Item {
  return value instanceof DemoEntry || value instanceof DemoAsset;
}

export function byLocale<Value>(value: Value | Translated<Value>): Record<string, Value> {
  return value instanceof Translated ? value.values : { [defaultLocale]: value };
}

function withLinks(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withLinks);
  if (value instanceof BackLink) return withLinks(value.target());
  if (!isItem(value)) return value;
  const linkType = value instanceof DemoAsset ? 'Asset' : 'Entry';
  return { sys: { type: 'Link', linkType, id: value.id } };
}

function mapValues(record: object, change: (value: unknown) => unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

export function fieldsOf({ fields }: DemoEntry): Record<string, unknown> {
  return mapValues(fields, (field) => mapValues(byLocale(field), withLinks));
}

function valuesOf({ fields }: DemoEntry): unknown[] {
  return Object.values(fields).flatMap((field: unknown) => Object.values(byLocale(field)).flat());
}

/** What an item links to, in any language, but for its back links. */
export function linksOf(item: Item): Item[] {
  return item instanceof DemoAsset ? [] : valuesOf(item).filter(isItem);
}

export function backLinksOf(entry: DemoEntry): DemoEntry[] {
  return valuesOf(entry)
    .filter((value): value is BackLink => value instanceof BackLink)
    .map(({ target }) => target());
}

/** The roots and all that they link to, in layers: an item links only to earlier layers. */
export function layersOf(roots: readonly Item[]): Item[][] {
  const layers: Item[][] = [];
  const placed = new Map<string, { item: Item; depth: number }>();

  function place(item: Item): number {
    const known = placed.get(item.id);
    // An asset's id is made from what it shows, so asking for it twice is no mistake.
    if (known?.item === item || (known && item instanceof DemoAsset)) return known.depth;
    const depth = Math.max(-1, ...linksOf(item).map(place)) + 1;
    if (placed.has(item.id)) throw new Error(`Two demo entries have the id "${item.id}".`);
    placed.set(item.id, { item, depth });
    (layers[depth] ??= []).push(item);
    return depth;
  }

  roots.forEach(place);
  return layers;
}
