// `monomer/management`: reading and writing drafts, for commands, seeds and the Studio's tools.
export { describeApiError, ifFound, managementClient, type Management } from '../engine/management';
export { allEntries, stateOf, type StoredEntry } from '../engine/stored-entries';
export { pathsOf } from '../engine/routing/entry-paths';
