// `monomer/management`: reading and writing drafts, for commands, seeds and the Studio's tools.
export { requiresApproval } from '../engine/connection';
export { describeApiError, ifFound, managementClient, type Management } from '../engine/management';
export { allEntries, publishEntry, stateOf, type StoredEntry } from '../engine/stored-entries';
export { releaseLimits } from '../shared/releases';
export { pathsOf } from '../engine/routing/entry-paths';
