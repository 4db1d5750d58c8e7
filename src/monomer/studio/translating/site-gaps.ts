// What is missing or out of date across the site.
import { fold } from '../../shared/fold';
import type { Studio } from '../context';
import type { Entity, Ref } from '../data/entities';
import { valueText } from '../fields/value-text';
import { readWhole, type OnProgress } from '../data/read-whole';
import { readPublishedVersions, type PublishedVersions } from '../forms/published-versions';
import { itemOf } from '../releases/data';
import type { Item } from '../store/draft';
import { gapsOf, type Gap } from './gaps';

export interface GapRow extends Gap {
  item: Item;
  /** Its title and its source, as a search reads them. */
  words: () => string;
}

export interface SiteGaps {
  /** Every item, the latest change first. */
  found: (Ref & { version: number; rows: GapRow[] })[];
  published: PublishedVersions;
}

function rowsOf(item: Item, { space }: Studio, published: PublishedVersions): GapRow[] {
  return gapsOf(item, space, published).map((gap) => {
    let words: string | undefined;
    const source = item.fields[gap.field]?.[space.defaultLocale];
    return {
      ...gap,
      item,
      words: () => (words ??= fold(`${space.titleOf(item) ?? ''} ${valueText(source)}`)),
    };
  });
}

/** Only the items that lack something stay in memory. */
export async function readSiteGaps(studio: Studio, onProgress: OnProgress): Promise<SiteGaps> {
  await studio.store.saveAll();
  const lists = ['/entries', '/assets'].map((path) =>
    readWhole<Entity>(studio.api, path, onProgress),
  );
  const entities = (await Promise.all(lists)).flat();
  const published = await readPublishedVersions(studio, entities);
  const found = entities
    .sort(({ sys: one }, { sys: other }) => (one.updatedAt < other.updatedAt ? 1 : -1))
    .map(itemOf)
    .map((item) => {
      const rows = rowsOf(item, studio, published);
      return { kind: item.kind, id: item.id, version: item.entity.sys.version, rows };
    });
  return { found, published };
}

/** With what this editor has changed since the site was read. */
export function currentRows({ found, published }: SiteGaps, studio: Studio): GapRow[] {
  return found.flatMap(({ version, rows, ...ref }) => {
    const open = studio.store.get(ref);
    if (!open) return studio.store.isMissing(ref) ? [] : rows;
    const isNewer = open.entity.sys.version > version || open.saveState !== 'saved';
    return isNewer ? rowsOf(open, studio, published) : rows;
  });
}
