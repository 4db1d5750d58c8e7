// `monomer/caller`: calling the account API from an island.
export {
  accountAddress,
  accountCaller,
  type AccountCaller,
  type CallOptions,
  type Failure,
  type Outcome,
} from '../shared/accounts/caller';
export { settleKey, unansweredKey } from '../shared/accounts/unanswered';
