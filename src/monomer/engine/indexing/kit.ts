import type { SearchParamsObject, SearchResponse } from 'algoliasearch';
import { cacheTags } from '../content/cache-tags';
import type { ModelTypes } from '../content/model';
import type { Asset, Entry, FieldsOf } from '../content/types';
import type { AssetIndex, DeclaredIndex, EntryContext, EntryIndex } from './declaration';
import type { IndexOptions, IndexRecord, RecordContext } from './declaration';
import { searchIndexes, type PageContext } from './searching';

/** A protected field is in no generated type, so it cannot be named. */
type FieldNames<Types extends ModelTypes> = {
  readonly [Type in keyof Types['entries']]?: readonly FieldsOf<Types['entries'][Type]>[];
};

type Listed<List> = List extends readonly (infer Name)[] ? Name : never;

type Only<Types extends ModelTypes, Whole, Names, Linked> = {
  [Name in keyof Whole as Name extends Names | keyof Entry ? Name : never]: LinkedValue<
    Types,
    Whole[Name],
    Linked
  >;
};

type LinkedNames<Types extends ModelTypes, Typename, Linked> = {
  [
    Type in keyof Linked & keyof Types['entries']
  ]: Types['entries'][Type]['__typename'] extends Typename ? Listed<Linked[Type]> : never;
}[keyof Linked & keyof Types['entries']];

type LinkedValue<Types extends ModelTypes, Value, Linked> = Value extends readonly (infer Item)[]
  ? LinkedValue<Types, Item, Linked>[]
  : Value extends Entry
    ? Only<Types, Value, LinkedNames<Types, Value['__typename'], Linked>, Linked>
    : Value;

/** An entry with only the fields that an index reads, in it and in what it links to. */
export type IndexedEntry<Types extends ModelTypes, Reads, Linked> = {
  [Type in keyof Reads & keyof Types['entries']]: Only<
    Types,
    Types['entries'][Type],
    Listed<Reads[Type]>,
    Linked
  >;
}[keyof Reads & keyof Types['entries']];

/** Makes a compile error of a name that is no content type. */
type KnownTypes<Types extends ModelTypes, Lists> = Lists &
  Record<Exclude<keyof Lists, keyof Types['entries']>, never>;

interface EntryOptions<Types extends ModelTypes, Reads, Linked, Made> extends IndexOptions<Made> {
  /** The content types that have a record, each with the fields that `record` reads. */
  reads: KnownTypes<Types, Reads>;
  /** The fields that it reads of linked entries, by their content type. */
  linked?: KnownTypes<Types, Linked>;
  /** Fields, by their names in the GraphQL schema, that `sourceLocale` is asked about. */
  presence?: readonly string[];
  /** An entry for which it gives nothing is left out. */
  record(
    entry: IndexedEntry<Types, Reads, Linked>,
    context: EntryContext<IndexedEntry<Types, Reads, Linked>, Types['locale']>,
  ): Made | undefined;
}

interface AssetOptions<Types extends ModelTypes, Made> extends IndexOptions<Made> {
  record(asset: Asset, context: RecordContext<Asset, Types['locale']>): Made | undefined;
}

interface Searchable<Made> {
  /** With a loader's context, the page is refreshed whenever the index changes. */
  search(
    parameters?: SearchParamsObject,
    context?: PageContext,
  ): Promise<SearchResponse<Made & IndexRecord>>;
}

export type SearchIndex<Made> = DeclaredIndex & Searchable<Made>;

function searchable(index: DeclaredIndex): SearchIndex<object> {
  return {
    ...index,
    async search(parameters, context) {
      context?.content.dependencies.add(cacheTags.searchIndex(index.name));
      const [reply] = await searchIndexes<IndexRecord>([{ ...parameters, indexName: index.name }]);
      if (!reply) throw new Error(`The search of ${index.name} had no answer.`);
      return reply;
    },
  };
}

/** Declares search indexes, typed by one site's content model. */
export class SearchKit<Types extends ModelTypes> {
  /** An index with a record for each published entry of some types. */
  defineIndex<
    const Reads extends FieldNames<Types>,
    Made extends object,
    const Linked extends FieldNames<Types> = Record<never, never>,
  >(this: void, options: EntryOptions<Types, Reads, Linked, Made>): SearchIndex<Made>;
  defineIndex(this: void, options: EntryIndex): SearchIndex<object> {
    return searchable(options);
  }

  /** An index of the files that published entries show. None is in a protected field. */
  defineAssetIndex<Made extends object>(
    this: void,
    options: AssetOptions<Types, Made>,
  ): SearchIndex<Made>;
  defineAssetIndex(this: void, options: AssetIndex): SearchIndex<object> {
    return searchable(options);
  }
}
