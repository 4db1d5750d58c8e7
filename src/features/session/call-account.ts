import type { Inputs, Replies } from 'monomer/accounts';
import { accountAddress, accountCaller } from 'monomer/caller';
import type { ZodType } from 'zod';
import type { operations } from '../../portal/contracts/account-operations';
import type { User } from '../../portal/contracts/accounts';

export type { Failure, Outcome } from 'monomer/caller';

/** The site itself answers `/session`, with a 200 for a visitor too. */
type Table = typeof operations & {
  session: {
    route: 'GET /session';
    summary: '';
    access: 'anyone';
    reply: ZodType<{ user: User | null }>;
  };
};

export type AccountRoute = keyof Inputs<Table>;
export type AccountInput<Route extends AccountRoute> = Inputs<Table>[Route];
export type AccountReply<Route extends AccountRoute> = Replies<Table>[Route];

export const callAccount = accountCaller<Table>();

export function accountUrl<Route extends AccountRoute>(
  route: Route,
  input: Omit<AccountInput<Route>, 'body'>,
): string;
export function accountUrl(route: string, input: object): string {
  return accountAddress(route, input);
}
