/** What a site adds to Monomer's servers and commands: the default export of `src/site.server.ts`. */
export interface SiteServer {
  // Search.
  indexes?: unknown;

  // The backend and the command.
  modules?: unknown;
}
