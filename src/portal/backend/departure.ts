// What stays when a customer deletes their account: the company's samples and orders.
import { randomUUID } from 'node:crypto';
import { profileSchema } from '../contracts/accounts';
import { foldedOf, logOf } from './shipments';
import type { PortalSql, PortalUser } from './tables';
import { foldedUser } from './users';

/** The company alone, under an id that no other service has seen. Nobody can sign in as it. */
function companyOf(user: PortalUser): PortalUser {
  const id = randomUUID();
  const { MailingCity, MailingState, MailingCountry } = profileSchema.parse(
    JSON.parse(user.profile),
  );
  const { role, company, tax_id, owner, distributor, language, origin, created_at } = user;
  const nobody = { first_name: '', last_name: '', company };
  return {
    ...{ role, tax_id, owner, distributor, language, origin, created_at },
    ...nobody,
    id,
    // The column is unique, and no address looks like this.
    email: id,
    password_hash: '',
    profile: JSON.stringify({ MailingCity, MailingState, MailingCountry }),
    folded: foldedUser({ ...nobody, email: '' }),
    last_access_at: null,
    previous_access_at: null,
    confirmed_at: null,
    erased_at: Date.now(),
  };
}

/** Moves a customer's records to their company, without what they wrote or signed. */
export async function keepBusinessRecords(sql: PortalSql, user: PortalUser): Promise<void> {
  const rows = await sql
    .selectFrom('shipments')
    .selectAll()
    .where('user_id', '=', user.id)
    .execute();
  if (rows.length === 0) return;
  const company = companyOf(user);
  await sql.insertInto('users').values(company).execute();
  for (const row of rows) {
    const log = logOf(row).map((move) =>
      move.by.endsWith(`<${user.email}>`) ? { status: move.status, at: move.at, by: '' } : move,
    );
    await sql
      .updateTable('shipments')
      .set({
        user_id: company.id,
        note: '',
        address: null,
        log: JSON.stringify(log),
        folded: foldedOf(company, row),
        request_hash: null,
      })
      .where('key', '=', row.key)
      .execute();
  }
}
