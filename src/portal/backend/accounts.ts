import { sql as raw } from 'kysely';
import { isAmong } from 'monomer/backend';
import { staffAccount, type StaffAccount } from '../contracts/office';
import { roles } from '../contracts/roles';
import { instant } from './present';
import { loadOne, type Queue } from './queue';
import type { PortalHandler } from './services';
import { presentUser } from './users';

const status = raw<string>`case
  when erased_at is not null then 'deleted'
  when confirmed_at is null then 'unconfirmed'
  when owner is null then 'unassigned'
  else 'assigned' end`;

export const accountQueue: Queue<StaffAccount> = {
  table: 'users',
  key: 'id',
  status,
  scope: () => raw`role = ${raw.lit(roles.customer)}`,
  async load({ database, settings }, ids) {
    const users = await database.reader
      .selectFrom('users')
      .selectAll()
      .select(status.as('status'))
      .where(isAmong(raw.ref('id'), ids))
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc')
      .execute();
    return users.flatMap((user) => {
      const { Account, ...Contact } = presentUser(user, settings);
      if (!Account) return [];
      return staffAccount.parse({
        ...Account,
        Status: user.status,
        HasOwnSeller: user.owner !== null,
        CreatedDate: instant(user.created_at),
        DeletedDate: user.erased_at === null ? undefined : instant(user.erased_at),
        Contact,
      });
    });
  },
};

export const assignAccount: PortalHandler<'assignAccount'> = async (call, services) => {
  const id = call.parameter('id');
  const { Owner: owner, Distributor_Agent__r: distributor } = await call.body();
  const changes = {
    owner: owner && JSON.stringify(owner),
    distributor: distributor && JSON.stringify(distributor),
  };
  if (owner !== undefined || distributor !== undefined) {
    await services.database.write((sql) =>
      sql
        .updateTable('users')
        .set(changes)
        .where('id', '=', id)
        .where('role', '=', roles.customer)
        .execute(),
    );
  }
  return loadOne(services, accountQueue, id);
};
