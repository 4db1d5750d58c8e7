import type { Sql } from '../../monomer/backend/database/tables';

/** Whether a whistleblowing report is open while none of these addresses is a member of staff. */
export async function hasUnreadableReports(sql: Sql, readers: string[]): Promise<boolean> {
  const report = await sql
    .selectFrom('messages')
    .select('key')
    .where('status', '=', 'open')
    .where('category', '=', 'Denuncias')
    .limit(1)
    .executeTakeFirst();
  if (!report) return false;
  const staff = await sql.selectFrom('users').select('email').where('role', '=', 'staff').execute();
  return !staff.some(({ email }) => readers.includes(email));
}
