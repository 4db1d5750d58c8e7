// An account moves to another address once its customer shows that they read that one too.
import {
  accountMails,
  digest,
  randomSecret,
  refusal,
  spend,
  withCurrentPassword,
} from 'monomer/backend';
import { accountLimits } from 'monomer/forms';
import { mailReply, mailUser } from './account-letters';
import type { PortalHandler, PortalServices } from './services';
import { logOf } from './shipments';
import type { PortalSql, PortalTables, PortalUser } from './tables';
import { changeUser, currentUser } from './user-changes';
import { presentUser, userByEmail } from './users';

export async function dropEmailChange(sql: PortalSql, userId: string): Promise<void> {
  await sql.deleteFrom('email_changes').where('user_id', '=', userId).execute();
}

export async function forgetOldEmailChanges({ database }: PortalServices): Promise<void> {
  await database.write((sql) =>
    sql.deleteFrom('email_changes').where('expires_at', '<=', Date.now()).execute(),
  );
}

export function emailChangeOf(
  sql: PortalSql,
  userId: string,
): Promise<PortalTables['email_changes'] | undefined> {
  return sql
    .selectFrom('email_changes')
    .selectAll()
    .where('user_id', '=', userId)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
}

/** It never looks whether the address is taken, so only whoever reads that address finds out. */
export const changeEmail: PortalHandler<'changeEmail'> = async (call, services) => {
  const { newEmail: email, currentPassword } = await call.body();
  const { user, caller } = call;
  if (email === user.email) throw refusal(400, 'newEmail', 'The account has this address already.');
  await withCurrentPassword(call, services.database, currentPassword, async (transaction) => {
    const sql = transaction.withTables<PortalTables>();
    await spend(sql, [
      { subject: `email changes by ${user.id}`, most: 3, what: 'messages' },
      ...accountMails('confirmations', email, caller.client),
    ]);
    const code = randomSecret();
    const expires_at = Date.now() + accountLimits.confirmationSeconds * 1000;
    await dropEmailChange(sql, user.id);
    await sql
      .insertInto('email_changes')
      .values({ user_id: user.id, email, code_hash: digest(code), expires_at })
      .execute();
    const query = { change: 'email', code };
    await mailUser(sql, services, { letter: 'newAddress', user: { ...user, email }, query });
    await mailUser(sql, services, { letter: 'emailChangeAsked', user });
  });
  return mailReply(services);
};

/** A customer's own moves are known by their address, and must be when the account is deleted. */
async function signMovesAgain(sql: PortalSql, user: PortalUser, email: string): Promise<void> {
  const old = `<${user.email}>`;
  const rows = await sql
    .selectFrom('shipments')
    .select(['key', 'log'])
    .where('user_id', '=', user.id)
    .execute();
  for (const row of rows) {
    const log = logOf(row).map((move) =>
      move.by.endsWith(old) ? { ...move, by: `${move.by.slice(0, -old.length)}<${email}>` } : move,
    );
    await sql
      .updateTable('shipments')
      .set({ log: JSON.stringify(log) })
      .where('key', '=', row.key)
      .execute();
  }
}

/** It needs the session too, or a mistyped address would hand the account to a stranger. */
export const confirmEmailChange: PortalHandler<'confirmEmailChange'> = async (call, services) => {
  const { code } = await call.body();
  const moved = await services.database.write(async (sql) => {
    const user = await currentUser(sql, call.user.id);
    const change = await emailChangeOf(sql, user.id);
    if (change?.code_hash !== digest(code)) {
      throw refusal(400, 'code', 'The code is wrong or has expired.');
    }
    const { email } = change;
    if (email === user.email) return user;
    if (await userByEmail(sql, email)) {
      throw refusal(409, 'newEmail', 'This address already has an account.');
    }
    // Links that went to the old address must not open the account any more.
    await sql.deleteFrom('mailed_codes').where('user_id', '=', user.id).execute();
    await signMovesAgain(sql, user, email);
    await mailUser(sql, services, { letter: 'emailChanged', user });
    return changeUser(sql, user, { email });
  });
  return presentUser(moved, services.settings);
};
