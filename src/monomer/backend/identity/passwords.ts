import { fieldProblems } from '../../shared/accounts/fields';
import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import type { Call } from '../modules/call';
import { refusal } from '../modules/errors';
import { markConfirmed, ownerOfCode } from './codes';
import { hashPassword } from './secrets';
import type { IdentityHandler } from './services';
import { withPassword } from './sessions';
import { requireAllowance, spend, wrongCodes } from './throttle';
import { findUser, setPassword } from './users';

export const resetPassword: IdentityHandler<'resetPassword'> = async (call, services) => {
  const { email, resetCode, newPassword, idioma: language } = await call.body();
  const limits = wrongCodes(email, call.caller.client);
  await requireAllowance(services.database.reader, limits);
  const hash = await hashPassword(newPassword);
  const isDone = await services.database.write(async (sql) => {
    const user = await findUser(sql, email);
    if (!user || (await ownerOfCode(sql, resetCode, 'reset')) !== user.id) {
      await spend(sql, limits);
      return false;
    }
    await setPassword(sql, user, hash);
    await markConfirmed(sql, user.id);
    await services.onPasswordChanged(sql, user, language);
    return true;
  });
  if (!isDone) throw refusal(400, 'resetCode', 'The code is wrong, used or expired.');
};

/** For what an open session alone must not be able to do. A wrong password is a failed login. */
export async function withCurrentPassword(
  { user, caller }: Pick<Call, 'user' | 'caller'>,
  database: Database,
  password: string,
  change: (sql: Sql) => Promise<unknown>,
): Promise<void> {
  const attempt = { email: user.email, password, client: caller.client };
  const done = await withPassword(database, attempt, (sql) => change(sql).then(() => user));
  if (!done) throw refusal(400, 'currentPassword', fieldProblems.wrongPassword);
}

export const changePassword: IdentityHandler<'changePassword'> = async (call, services) => {
  const { currentPassword, newPassword } = await call.body();
  const { user, caller } = call;
  const hash = await hashPassword(newPassword);
  await withCurrentPassword(call, services.database, currentPassword, async (sql) => {
    await setPassword(sql, user, hash, caller.token);
    await services.onPasswordChanged(sql, user);
  });
};
