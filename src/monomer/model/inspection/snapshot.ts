import type { AssetProps } from 'contentful-management';
import type { Management } from '../../engine/management';
import { everyPage, type StoredEntry } from '../../engine/stored-entries';
import { contentTypeSchema, type ContentType } from '../../shared/content-type';
import { ledgerType } from '../../shared/ledger-type';

/** What visitors get of an environment. */
export interface Snapshot {
  types: Map<string, ContentType>;
  entries: Map<string, StoredEntry>;
  assets: Map<string, AssetProps>;
}

export interface Finding {
  check:
    'configuration' | 'drift' | 'blocks' | 'validation' | 'links' | 'translations' | 'releases';
  level: 'error' | 'warning';
  entryId?: string;
  message: string;
}

function byId<Item extends { sys: { id: string } }>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.sys.id, item]));
}

export async function readPublished(management: Management): Promise<Snapshot> {
  const [types, entries, assets] = await Promise.all([
    everyPage((paging) => management.contentType.getMany(paging)),
    everyPage<StoredEntry>((paging) => management.entry.getPublished(paging)),
    everyPage((paging) => management.asset.getPublished(paging)),
  ]);
  const own = types
    .filter(({ sys }) => sys.id !== ledgerType)
    .map((type) => contentTypeSchema.parse(type));
  return { types: byId(own), entries: byId(entries), assets: byId(assets) };
}
