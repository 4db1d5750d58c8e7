// `monomer/management`: reading and writing drafts, for commands, seeds and the Studio's tools.
export { type Management, ifFound, describeApiError, managementClient } from '../engine/management';
export { type StoredEntry, stateOf, allEntries } from '../engine/stored-entries';
