// Tells the demo's users from real ones, and removes them.
import type { Database } from '../database/database';
import { isPassword } from './secrets';

export interface DemoSigns {
  emails: string[];
  /** The generated one, which finds demo users whom the project no longer lists. */
  password?: string;
}

/** Each hash takes a moment, so the password is not tried in a role with more users than this. */
const mostHashesPerRole = 100;

/** Gives an origin to the users who were added before users had one. */
export async function settleOrigins(database: Database, signs: DemoSigns): Promise<void> {
  const unsettled = database.reader.selectFrom('users').selectAll().where('origin', '=', 'unknown');
  const users = await unsettled.execute();
  if (users.length === 0) return;
  const counts = new Map<string, number>();
  for (const { role } of users) counts.set(role, (counts.get(role) ?? 0) + 1);
  const ids: string[] = [];
  for (const { id, email, role, password_hash } of users) {
    const password = (counts.get(role) ?? 0) > mostHashesPerRole ? undefined : signs.password;
    const isListed = signs.emails.includes(email);
    if (isListed || (password && (await isPassword(password, password_hash)))) ids.push(id);
  }
  await database.write(async (sql) => {
    for (const id of ids) {
      await sql.updateTable('users').set('origin', 'demo').where('id', '=', id).execute();
    }
    await sql.updateTable('users').set('origin', 'real').where('origin', '=', 'unknown').execute();
  });
}

/** Their sessions, links and records go with them. Gives how many there were. */
export function removeDemoUsers(database: Database, keptEmails: string[] = []): Promise<number> {
  return database.write(async (sql) => {
    let users = sql.deleteFrom('users').where('origin', '=', 'demo');
    if (keptEmails.length > 0) users = users.where('email', 'not in', keptEmails);
    return (await users.returning('id').execute()).length;
  });
}
