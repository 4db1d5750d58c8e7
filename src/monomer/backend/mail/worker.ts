import { createHash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Updateable } from 'kysely';
import { messageOf } from '../../shared/user-error';
import type { Database } from '../database/database';
import { reportLasting, untilStored } from '../database/faults';
import type { MailTable } from '../database/mail-tables';
import { log } from '../log';
import { smtpPatienceMs, type Delivery } from './delivery';
import type { Outbox, StoredMail } from './outbox';

const pollMs = 200;
const leaseMs = 12 * smtpPatienceMs;
const firstRetryMs = 1000;
const longestRetryMs = 5 * 60 * 1000;
const dayMs = 24 * 60 * 60 * 1000;
const giveUpAfterMs = 3 * dayMs;
const forgetAfterMs = 30 * dayMs;

/** A server's "never" about the recipient or the message. A refused login may yet be mended. */
function isPermanent(error: unknown): boolean {
  if (!(error instanceof Error && 'responseCode' in error && 'command' in error)) return false;
  return Number(error.responseCode) >= 500 && /^(RCPT|DATA)/.test(String(error.command));
}

/** Empties the outbox, one message at a time. */
export class MailWorker {
  private readonly stopping = new AbortController();
  private readonly running = this.run();

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly deliver: Delivery,
  ) {}

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (await delay(pollMs, true, { signal }).catch(() => false)) {
      await this.drain().catch((error: unknown) => {
        reportLasting(error, 'The mail outbox could not be read or written');
      });
    }
  }

  private async drain(): Promise<void> {
    while (!this.stopping.signal.aborted) {
      const mail = await this.lease();
      if (!mail) return;
      // The lease is cleared, since it would tell the time of a message that is dated by its day.
      const change = { due_at: mail.created_at, ...(await this.send(mail)) };
      await untilStored(
        () => this.settle(mail, change),
        () => this.stopping.signal.aborted,
      );
    }
  }

  private settle({ key }: StoredMail, change: Updateable<MailTable>): Promise<void> {
    return this.database.write(async (sql) => {
      await sql.updateTable('mail').set(change).where('key', '=', key).execute();
      const oldest = Date.now() - forgetAfterMs;
      await sql.deleteFrom('mail').where('created_at', '<', oldest).execute();
    });
  }

  /** If this process dies, the lease runs out and another takes the message. */
  private async lease(): Promise<StoredMail | undefined> {
    const now = Date.now();
    const due = await this.database.reader
      .selectFrom('mail')
      .select('key')
      .where('status', '=', 'waiting')
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(1)
      .executeTakeFirst();
    if (!due) return undefined;
    return this.database.write((sql) =>
      sql
        .updateTable('mail')
        .set({ due_at: Date.now() + leaseMs })
        .where('key', '=', due.key)
        // Another backend may have sent it since it was read.
        .where('status', '=', 'waiting')
        .where('due_at', '<=', now)
        .returningAll()
        .executeTakeFirst(),
    );
  }

  private async send(mail: StoredMail): Promise<Updateable<MailTable>> {
    const body = this.outbox.open(mail);
    if (!body) return this.giveUp(mail, 'NEXTAUTH_SECRET has changed since it was written.');
    try {
      const id = createHash('sha256')
        .update(mail.sealed_body ?? '')
        .digest('hex')
        .slice(0, 32);
      const status = await this.deliver({ ...body, id, to: mail.recipient });
      return { status, last_error: null, ...(status === 'sent' && { sealed_body: null }) };
    } catch (error) {
      const cause = messageOf(error);
      const isTooOld = Date.now() > mail.created_at + giveUpAfterMs;
      if (isTooOld || isPermanent(error)) return this.giveUp(mail, cause);
      if (mail.attempts === 0) log.warn({ mail: mail.key, cause }, 'A message will be retried');
      const wait = Math.min(firstRetryMs * 2 ** mail.attempts, longestRetryMs);
      return { attempts: mail.attempts + 1, last_error: cause, due_at: Date.now() + wait };
    }
  }

  private giveUp({ key }: StoredMail, cause: string): Updateable<MailTable> {
    log.error({ mail: key, cause }, 'A message was not delivered');
    return { status: 'failed', last_error: cause, sealed_body: null };
  }
}
