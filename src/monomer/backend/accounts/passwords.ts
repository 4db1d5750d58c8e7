import {
  mailRequest,
  passwordChange,
  resetRequest,
} from '../../../portal/contracts/account-passwords';
import { problems } from '../../../portal/contracts/form-rules';
import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import type { Call, Handler } from './call';
import { issueCode, markConfirmed, ownerOfCode } from './codes';
import { refusal } from './errors';
import { mailReply, mailUser } from './letters';
import { hashPassword } from './secrets';
import { withPassword } from './sessions';
import { accountMails, requireAllowance, spend, wrongCodes } from './throttle';
import { findUser, setPassword } from './users';

export const forgotPassword: Handler = async (call, services) => {
  const { email, idioma: language } = await call.body(mailRequest);
  await services.database.write(async (sql) => {
    await spend(sql, accountMails('resets', email, call.caller.client));
    const user = await findUser(sql, email);
    if (!user) return;
    const query = { code: await issueCode(sql, user.id, 'reset') };
    await mailUser(sql, services, { letter: 'reset', user, language, query });
  });
  return mailReply(services);
};

export const resetPassword: Handler = async (call, services) => {
  const { email, resetCode, newPassword, idioma: language } = await call.body(resetRequest);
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
    await mailUser(sql, services, { letter: 'passwordChanged', user, language });
    return true;
  });
  if (!isDone) throw refusal(400, 'resetCode', 'The code is wrong, used or expired.');
};

/** For what an open session alone must not be able to do. A wrong password is a failed login. */
export async function withCurrentPassword(
  { user, caller }: Call,
  database: Database,
  password: string,
  change: (sql: Sql) => Promise<unknown>,
): Promise<void> {
  const attempt = { email: user.email, password, client: caller.client };
  const done = await withPassword(database, attempt, (sql) => change(sql).then(() => user));
  if (!done) throw refusal(400, 'currentPassword', problems.wrongPassword);
}

export const changePassword: Handler = async (call, services) => {
  const { currentPassword, newPassword } = await call.body(passwordChange);
  const { user, caller } = call;
  const hash = await hashPassword(newPassword);
  await withCurrentPassword(call, services.database, currentPassword, async (sql) => {
    await setPassword(sql, user, hash, caller.token);
    await mailUser(sql, services, { letter: 'passwordChanged', user });
  });
};
