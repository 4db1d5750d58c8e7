import type { Generated, Kysely } from 'kysely';
import { generatedKey } from './portable';

/** A message is `kept` where there is no mail server. */
export type MailStatus = 'kept' | 'waiting' | 'sent' | 'failed';

export interface MailTable {
  key: Generated<number>;
  /** Erasing this user erases the message. */
  user_id: string | null;
  recipient: string;
  subject: string;
  /** Encrypted, since its links hold codes. Emptied once it has left. */
  sealed_body: string | null;
  status: MailStatus;
  attempts: number;
  last_error: string | null;
  created_at: number;
  due_at: number;
}

export async function createMail({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('mail')
    .addColumn('key', 'integer', generatedKey)
    .addColumn('user_id', 'text', (column) => column.references('users.id').onDelete('cascade'))
    .addColumn('recipient', 'text', (column) => column.notNull())
    .addColumn('subject', 'text', (column) => column.notNull())
    .addColumn('sealed_body', 'text')
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('attempts', 'integer', (column) => column.notNull())
    .addColumn('last_error', 'text')
    .addColumn('created_at', 'double precision', (column) => column.notNull())
    .addColumn('due_at', 'double precision', (column) => column.notNull())
    .execute();
  await schema.createIndex('mail_by_status').on('mail').columns(['status', 'due_at']).execute();
  await schema.createIndex('mail_by_user').on('mail').column('user_id').execute();
  await schema.createIndex('mail_by_age').on('mail').column('created_at').execute();
}
