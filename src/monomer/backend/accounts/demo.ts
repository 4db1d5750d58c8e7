// Tells the demo's users and messages from real ones, and removes them.
import type { MessageContent } from '../../../portal/contracts/office';
import type { Database } from '../database/database';
import { isPassword } from './secrets';

export interface DemoSigns {
  emails: string[];
  messages: Partial<MessageContent>[];
  /** The generated one, which finds demo users whom the project no longer lists. */
  password?: string;
}

function gistOf({ Sender = {}, Mensagem = '' }: Partial<MessageContent>): string {
  return JSON.stringify([Sender, Mensagem]);
}

/** Gives an origin to the rows that were written before rows had one. */
export async function settleOrigins(database: Database, signs: DemoSigns): Promise<void> {
  const [users, messages] = await Promise.all([
    database.reader.selectFrom('users').selectAll().where('origin', '=', 'unknown').execute(),
    database.reader.selectFrom('messages').selectAll().where('origin', '=', 'unknown').execute(),
  ]);
  if (users.length + messages.length === 0) return;
  const ids: string[] = [];
  for (const { id, email, role, password_hash } of users) {
    // Customers may be thousands, and each hash takes a moment.
    const password = role === 'customer' ? undefined : signs.password;
    const isListed = signs.emails.includes(email);
    if (isListed || (password && (await isPassword(password, password_hash)))) ids.push(id);
  }
  const gists = new Set(signs.messages.map(gistOf));
  const keys = messages.filter(({ content }) => {
    const message: MessageContent = JSON.parse(content);
    return gists.has(gistOf(message));
  });
  await database.write(async (sql) => {
    for (const id of ids) {
      await sql.updateTable('users').set('origin', 'demo').where('id', '=', id).execute();
    }
    for (const { key } of keys) {
      await sql.updateTable('messages').set('origin', 'demo').where('key', '=', key).execute();
    }
    for (const table of ['users', 'messages'] as const) {
      await sql
        .updateTable(table)
        .set({ origin: 'real' })
        .where('origin', '=', 'unknown')
        .execute();
    }
  });
}

/** Their sessions, links and records go with them. Gives how many there were. */
export function removeDemoUsers(database: Database, keptEmails: string[] = []): Promise<number> {
  return database.write(async (sql) => {
    let users = sql.deleteFrom('users').where('origin', '=', 'demo');
    if (keptEmails.length > 0) users = users.where('email', 'not in', keptEmails);
    else await sql.deleteFrom('messages').where('origin', '=', 'demo').execute();
    return (await users.returning('id').execute()).length;
  });
}
