// What the `monomer` command loads.
import type { Indexer } from '../../../engine/search-client';
import { isCurrent } from './state';

export default {
  isCurrent: ({ search, connection }) => isCurrent(search, connection),
  // Loaded on use, so that the usual start does not wait for its libraries.
  rebuild: async (job) => (await import('./rebuild')).rebuild(job),
} satisfies Indexer;
