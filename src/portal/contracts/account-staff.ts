import { optionalLine } from 'monomer/forms';
import * as z from 'zod';

export const staffPageSize = 25;

/** What every list of the back office takes. */
export const listQuery = z.object({
  status: optionalLine().default(''),
  search: optionalLine().default(''),
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
});
export type ListQuery = z.infer<typeof listQuery>;

/** A message is `kept` for staff to read where there is no mail server. */
export const mailStatuses = ['kept', 'waiting', 'sent', 'failed'] as const;

const mailSchema = z.object({
  Id: z.string(),
  To: z.string(),
  Subject: z.string(),
  CreatedDate: z.string(),
  Status: z.enum(mailStatuses),
  Error: z.string().nullable(),
  Text: z.string().nullable().describe('Only of a message that is kept, and holds no code.'),
});
export type StaffMail = z.infer<typeof mailSchema>;

export const mailList = z.object({ items: z.array(mailSchema), total: z.number() });
export type MailList = z.infer<typeof mailList>;
