// `monomer/caller`: calling the account API from an island.
export { accountAddress, accountCaller } from '../shared/accounts/caller';
export type { AccountCaller, CallOptions, Failure, Outcome } from '../shared/accounts/caller';
