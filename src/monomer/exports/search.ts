// `monomer/search`: declaring search indexes, and reading them on the server.
export type { EntryContext, Settings as SearchSettings } from '../engine/indexing/declaration';
export { SearchKit, type IndexedEntry, type SearchIndex } from '../engine/indexing/kit';
export { pageIndex } from '../engine/indexing/page-index';
export { fromIndex, recordsByIds, searchIndexes } from '../engine/indexing/searching';
