import { randomUUID } from 'node:crypto';
import { userSchema, type Role, type User } from '../../contracts/accounts';
import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import { hashPassword, isPassword } from './secrets';
import type { UserTable } from './tables';
import { forgetFailedLogins } from './throttle';

export interface NewUser {
  /** In lower case. */
  email: string;
  name: string;
  role: Role;
  password: string;
}

export function presentUser(user: UserTable): User {
  return userSchema.parse({
    Id: user.id,
    FirstName: user.first_name,
    LastName: user.last_name,
    Email: user.email,
    Role: user.role,
    LastAccess: user.last_access_at === null ? null : new Date(user.last_access_at).toISOString(),
  });
}

export function findUser(sql: Sql, email: string): Promise<UserTable | undefined> {
  return sql.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

/** False if the address already has an account, which is left as it is. */
export async function addUser(database: Database, user: NewUser): Promise<boolean> {
  const [firstName = '', ...otherNames] = user.name.trim().split(/\s+/);
  const row: UserTable = {
    id: randomUUID(),
    email: user.email,
    first_name: firstName,
    last_name: otherNames.join(' '),
    role: user.role,
    password_hash: await hashPassword(user.password),
    created_at: Date.now(),
    last_access_at: null,
  };
  return database.write(async (sql) => {
    if (await findUser(sql, user.email)) return false;
    await sql.insertInto('users').values(row).execute();
    return true;
  });
}

/** Adds the user, or gives the existing one this password. A new password ends every session. */
export async function ensureUser(database: Database, user: NewUser): Promise<void> {
  const known = await findUser(database.reader, user.email);
  if (!known) return void (await addUser(database, user));
  if (await isPassword(user.password, known.password_hash)) return;

  const hash = await hashPassword(user.password);
  await database.write(async (sql) => {
    await sql.updateTable('users').set('password_hash', hash).where('id', '=', known.id).execute();
    await sql.deleteFrom('access_tokens').where('user_id', '=', known.id).execute();
    await forgetFailedLogins(sql, user.email);
  });
}
