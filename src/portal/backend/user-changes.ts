import { signInFirst } from 'monomer/backend';
import { renameInShipments } from './shipments';
import type { PortalSql, PortalUser } from './tables';
import { foldedUser } from './users';

/** Read again under the lock, so that changes sent together are all kept. */
export async function currentUser(sql: PortalSql, id: string): Promise<PortalUser> {
  const user = await sql.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  if (!user) throw signInFirst();
  return user;
}

/** Stores the changes, and keeps what staff search in up to date. */
export async function changeUser(
  sql: PortalSql,
  user: PortalUser,
  changes: Partial<PortalUser>,
): Promise<PortalUser> {
  const folded = foldedUser({ ...user, ...changes });
  await sql
    .updateTable('users')
    .set({ ...changes, folded })
    .where('id', '=', user.id)
    .execute();
  if (folded !== user.folded) await renameInShipments(sql, user, folded);
  return { ...user, ...changes, folded };
}
