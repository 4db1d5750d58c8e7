// An index as the machinery knows it. `SearchKit` gives the same its site's types.
import type { IndexSettings } from 'algoliasearch';
import type { Asset, Entry } from '../content/types';

/** The names of the fields to read, by content type. */
export type FieldLists = Readonly<Record<string, readonly string[] | undefined>>;

/** What else a record may be made from, besides its item in the default locale. */
export interface RecordContext<Item, Locale extends string = string> {
  /** Makes a value from the item as each locale has it. */
  byLocale<Value>(
    this: void,
    make: (item: Item, locale: Locale) => Value,
  ): Partial<Record<Locale, Value>>;
}

export interface EntryContext<Item, Locale extends string = string> extends RecordContext<
  Item,
  Locale
> {
  publishedAt: string;
  firstPublishedAt: string;
  /** The locale whose value of a field in `presence` this one shows, if there is any. */
  sourceLocale(this: void, field: string, locale: Locale): Locale | undefined;
}

/** Without `searchableAttributes`, a search would also match ids and addresses. */
export type Settings = IndexSettings & { searchableAttributes: string[] };

export interface IndexOptions<Made> {
  name: string;
  /** Raise it when `record` changes. The next start then rebuilds the indexes. */
  version?: number;
  settings: Settings;
  /** The same records in other orders, by name. Each has the index's settings, and these. */
  replicas?: Readonly<Record<string, IndexSettings>>;
  /** Further indexes with the same settings, which hold some of the records again. */
  subsets?: readonly { name: string; holds(record: Made): boolean }[];
}

export interface EntryIndex extends IndexOptions<object> {
  reads: FieldLists;
  linked?: FieldLists;
  presence?: readonly string[];
  record(entry: Entry, context: EntryContext<Entry>): object | undefined;
}

export interface AssetIndex extends IndexOptions<object> {
  record(asset: Asset, context: RecordContext<Asset>): object | undefined;
}

export type DeclaredIndex = EntryIndex | AssetIndex;

/** What Monomer adds to every record. */
export interface IndexRecord {
  /** The id of its entry or asset. */
  objectID: string;
  /** The other entries and assets that it was made from. A change to one makes it again. */
  links: string[];
}

/** The part of `site.server.ts` that declares indexes. */
export interface SearchExtension {
  indexes?: () => Promise<{ default: readonly DeclaredIndex[] }>;
}

/** Stands where an entry's content type would. */
export const assetType = 'asset';

export function typesOf(index: DeclaredIndex): string[] {
  return 'reads' in index ? Object.keys(index.reads) : [assetType];
}

/** The indexes that its records are written to. The service fills the replicas. */
export function namesOf({ name, subsets = [] }: DeclaredIndex): string[] {
  return [name, ...subsets.map((subset) => subset.name)];
}
