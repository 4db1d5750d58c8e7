import type { SearchExtension } from '../engine/indexing/declaration';

/** What a site adds to Monomer's servers and commands: the default export of `src/site.server.ts`. */
export interface SiteServer {
  // Search.
  /** Imports the module whose default export lists the site's search indexes. */
  indexes?: SearchExtension['indexes'];

  // The backend and the command.
  modules?: unknown;
}
