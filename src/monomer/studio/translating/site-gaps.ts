// What is missing or out of date across the site.
import { fold } from '../../shared/fold';
import type { Studio } from '../context';
import type { Entity, Ref } from '../data/entities';
import { readable } from '../data/space';
import { valueText } from '../fields/value-text';
import { holdersAmong, type Holder } from '../finding/holder';
import { readWhole, type OnProgress } from '../data/read-whole';
import { readPublishedVersions, type PublishedVersions } from '../forms/published-versions';
import { itemOf } from '../releases/data';
import type { Item } from '../store/draft';
import { gapsOf, type Gap } from './gaps';

export interface GapRow extends Gap {
  item: Item;
  holder: Holder | undefined;
  /** Its page's title, its own and its source, as a search reads them. */
  words: () => string;
}

export interface SiteGaps {
  /** Every item, the latest change first. */
  found: (Ref & { version: number; holder: Holder | undefined; rows: GapRow[] })[];
  published: PublishedVersions;
}

function rowsOf(
  item: Item,
  holder: Holder | undefined,
  { space }: Studio,
  published: PublishedVersions,
): GapRow[] {
  const titles = (): unknown[] => [
    holder && space.titleOf(readable(holder.page)),
    space.titleOf(item),
  ];
  return gapsOf(item, space, published).map((gap) => {
    let words: string | undefined;
    const source = item.fields[gap.field]?.[space.defaultLocale];
    return {
      ...gap,
      item,
      holder,
      words: () => (words ??= fold([...titles(), valueText(source)].join(' '))),
    };
  });
}

/** What no page shows is left out, so that nobody pays to have it translated. */
export async function readSiteGaps(studio: Studio, onProgress: OnProgress): Promise<SiteGaps> {
  await studio.store.saveAll();
  const lists = ['/entries', '/assets'].map((path) =>
    readWhole<Entity>(studio.api, path, onProgress),
  );
  const [entries = [], assets = []] = await Promise.all(lists);
  const holders = holdersAmong(entries, studio);
  const entities = [...entries.filter(({ sys }) => holders.has(sys.id)), ...assets];
  const published = await readPublishedVersions(studio, entities);
  const found = entities
    .sort(({ sys: one }, { sys: other }) => (one.updatedAt < other.updatedAt ? 1 : -1))
    .map(itemOf)
    .map((item) => {
      const holder = item.kind === 'Entry' ? holders.get(item.id) : undefined;
      const rows = rowsOf(item, holder, studio, published);
      return { kind: item.kind, id: item.id, version: item.entity.sys.version, holder, rows };
    });
  return { found, published };
}

/** With what this editor has changed since the site was read. */
export function currentRows({ found, published }: SiteGaps, studio: Studio): GapRow[] {
  return found.flatMap(({ version, holder, rows, ...ref }) => {
    const open = studio.store.get(ref);
    if (!open) return studio.store.isMissing(ref) ? [] : rows;
    const isNewer = open.entity.sys.version > version || open.saveState !== 'saved';
    return isNewer ? rowsOf(open, holder, studio, published) : rows;
  });
}
