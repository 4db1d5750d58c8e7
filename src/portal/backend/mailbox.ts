import { sql as raw } from 'kysely';
import { contains } from 'monomer/backend';
import { mailStatuses, staffPageSize } from '../contracts/account-staff';
import type { PortalHandler } from './services';

export const listMail: PortalHandler<'listMail'> = async (call, { database, outbox }) => {
  const { status, search, page } = call.query();
  // One that is out of turn is left out, since its arrival in this list would tell its time.
  let matches = database.reader.selectFrom('mail').where('key', '>', 0);
  const wanted = mailStatuses.find((known) => known === status);
  if (wanted) matches = matches.where('status', '=', wanted);
  if (search) {
    // Both engines lower the case of ASCII alone.
    const lowered = search.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
    matches = matches.where(contains(raw`lower(recipient || ' ' || subject)`, lowered));
  }
  const { total } = await matches
    .select(({ fn }) => fn.countAll().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await matches
    .selectAll()
    .orderBy('created_at', 'desc')
    .orderBy('key', 'desc')
    .limit(staffPageSize)
    .offset((page - 1) * staffPageSize)
    .execute();
  const items = rows.map((mail) => ({
    Id: String(mail.key),
    To: mail.recipient,
    Subject: mail.subject,
    CreatedDate: new Date(mail.created_at).toISOString(),
    Status: mail.status,
    Error: mail.last_error,
    Text: outbox.readableText(mail),
  }));
  return { items, total: Number(total) };
};
