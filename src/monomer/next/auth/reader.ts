import { z } from 'zod';
import { addressOf, isParameter, type AccountInput } from '../../shared/accounts/addresses';
import type { Identity } from '../../shared/accounts/identity';
import { identityOperations } from '../../shared/accounts/identity-operations';
import type {
  Checked,
  Inputs,
  Operation,
  Operations,
  Replies,
} from '../../shared/accounts/operation';
import { readAs } from './account-client';
import { sessionToken, sessionUser } from './session';

type Reading<Table extends Operations> = keyof Inputs<Table> &
  keyof Replies<Table> &
  `GET ${string}`;

/** A module may restate `readContact`, and so give a user more fields. */
export type SiteUser<Table extends Operations> = Table extends { readContact: infer Described }
  ? Checked<Described, 'reply'>
  : Identity;

export interface AccountReader<Table extends Operations> {
  /** Reads as this request's user. Nothing if the API has no such record for them. */
  readAccount: <Route extends Reading<Table>>(
    route: Route,
    input: Inputs<Table>[Route],
  ) => Promise<Replies<Table>[Route] | undefined>;
  /** Throws if the service cannot say, which is not the same as being signed out. */
  signedInUser: () => Promise<SiteUser<Table> | undefined>;
}

/** Reads the account API on the server. Each reply is checked against the table's schema. */
export function accountReader<Table extends Operations>(operations: Table): AccountReader<Table>;
export function accountReader(operations: Operations): object {
  const table = Object.values<Operation>({ ...identityOperations, ...operations });
  function replyAt(route: string): z.ZodType {
    const reply = table.find((operation) => operation.route === route)?.reply;
    return typeof reply === 'object' ? reply : z.unknown();
  }
  return {
    async readAccount(route: string, input: AccountInput) {
      const token = await sessionToken();
      if (!token || !Object.values(input.parameters ?? {}).every(isParameter)) return undefined;
      return readAs(token, addressOf(route, input), replyAt(route));
    },
    async signedInUser() {
      const user = await sessionUser();
      return user === undefined
        ? undefined
        : replyAt(identityOperations.readContact.route).parse(user);
    },
  };
}
