import { randomBytes } from 'node:crypto';
import { accountLimits, type Credentials, type Login, type User } from '../../contracts/accounts';
import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import { AccountError } from './errors';
import { digest, isPassword } from './secrets';
import type { UserTable } from './tables';
import { recordFailedLogin, requireLoginAllowance } from './throttle';
import { findUser, presentUser } from './users';

export async function logIn(database: Database, { email, password }: Credentials): Promise<Login> {
  await requireLoginAllowance(database.reader, email);
  const hash = (await findUser(database.reader, email))?.password_hash;
  const isRight = await isPassword(password, hash);

  // Checked again under the lock, so that guesses sent together get no more verdicts than the limit.
  const login = await database.write(async (sql) => {
    await requireLoginAllowance(sql, email);
    const user = await findUser(sql, email);
    if (isRight && user && user.password_hash === hash) return openSession(sql, user);
    await recordFailedLogin(sql, email);
    return undefined;
  });
  if (!login) throw new AccountError(401, 'The e-mail address or the password is wrong.');
  return login;
}

async function openSession(sql: Sql, user: UserTable): Promise<Login> {
  const now = Date.now();
  const accessToken = randomBytes(32).toString('base64url');
  const expiry = now + accountLimits.tokenSeconds * 1000;
  await sql.deleteFrom('access_tokens').where('expires_at', '<=', now).execute();
  await sql
    .insertInto('access_tokens')
    .values({ token_hash: digest(accessToken), user_id: user.id, expires_at: expiry })
    .execute();
  await sql.updateTable('users').set('last_access_at', now).where('id', '=', user.id).execute();
  return { accessToken, user: presentUser({ ...user, last_access_at: now }) };
}

export async function requireUser(sql: Sql, token: string): Promise<User> {
  const user = await sql
    .selectFrom('access_tokens')
    .innerJoin('users', 'users.id', 'access_tokens.user_id')
    .selectAll('users')
    .where('token_hash', '=', digest(token))
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
  if (user) return presentUser(user);
  throw new AccountError(401, 'Log in, and send the access token as "Bearer <token>".');
}

export async function logOut(database: Database, token: string): Promise<void> {
  await requireUser(database.reader, token);
  await database.write((sql) =>
    sql.deleteFrom('access_tokens').where('token_hash', '=', digest(token)).execute(),
  );
}
