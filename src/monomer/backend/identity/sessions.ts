import type { Credentials } from '../../shared/accounts/identity';
import { accountLimits } from '../../shared/accounts/limits';
import type { Database } from '../database/database';
import type { UserTable } from '../database/identity-tables';
import type { Sql } from '../database/tables';
import { AccountError, refusal } from '../modules/errors';
import { digest, isPassword, randomSecret } from './secrets';
import type { IdentityHandler } from './services';
import { failedLogins, requireAllowance, spend, type Limit } from './throttle';
import { findUser, revokeTokens } from './users';

/** Makes the change if the password is right. Otherwise it counts a failure, and gives nothing. */
export async function withPassword<Result extends object>(
  database: Database,
  { email, password, client }: Credentials & { client: string },
  change: (sql: Sql, user: UserTable) => Promise<Result>,
): Promise<Result | undefined> {
  const hash = (await findUser(database.reader, email))?.password_hash;
  const limitsIn = (sql: Sql): Promise<Limit[]> => failedLogins(sql, { email, client }, hash);
  await requireAllowance(database.reader, await limitsIn(database.reader));
  const isRight = await isPassword(password, hash);

  // Checked again under the lock, so that guesses sent together get no more verdicts than the limit.
  return database.write(async (sql) => {
    const limits = await limitsIn(sql);
    await requireAllowance(sql, limits);
    const user = await findUser(sql, email);
    if (isRight && user && user.password_hash === hash) return change(sql, user);
    await spend(sql, limits);
    return undefined;
  });
}

async function openSession(
  sql: Sql,
  user: UserTable,
): Promise<{ accessToken: string; user: UserTable }> {
  if (user.confirmed_at === null) {
    throw refusal(403, 'EmailNotConfirmed', 'Confirm the e-mail address first.');
  }
  const now = Date.now();
  const accessToken = randomSecret();
  const expiry = now + accountLimits.tokenSeconds * 1000;
  await sql.deleteFrom('access_tokens').where('expires_at', '<=', now).execute();
  await sql
    .insertInto('access_tokens')
    .values({ token_hash: digest(accessToken), user_id: user.id, expires_at: expiry })
    .execute();
  const visit = { last_access_at: now, previous_access_at: user.last_access_at };
  await sql.updateTable('users').set(visit).where('id', '=', user.id).execute();
  return { accessToken, user: { ...user, ...visit } };
}

export const logIn: IdentityHandler<'logIn'> = async (call, { database, present }) => {
  const attempt = { ...(await call.body()), client: call.caller.client };
  const login = await withPassword(database, attempt, openSession);
  if (!login) throw new AccountError(401, 'The e-mail address or the password is wrong.');
  return { ...login, user: present(login.user) };
};

export function userOfToken(sql: Sql, token: string): Promise<UserTable | undefined> {
  return sql
    .selectFrom('access_tokens')
    .innerJoin('users', 'users.id', 'access_tokens.user_id')
    .selectAll('users')
    .where('token_hash', '=', digest(token))
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
}

export const logOut: IdentityHandler<'logOut'> = ({ caller }, { database }) =>
  database.write((sql) =>
    sql.deleteFrom('access_tokens').where('token_hash', '=', digest(caller.token)).execute(),
  );

export const logOutEverywhere: IdentityHandler<'logOutEverywhere'> = ({ user }, { database }) =>
  database.write((sql) => revokeTokens(sql, user.id));
