import { accountLimits } from '../../contracts/accounts';
import type { Sql } from '../database/tables';
import { AccountError } from './errors';
import { digest } from './secrets';

/** So many attempts in 15 minutes. */
export interface Limit {
  /** What is counted, and for whom. */
  subject: string;
  most: number;
  /** In the plural, for the refusal. */
  what: string;
}

const windowMs = accountLimits.failedLoginSeconds * 1000;
/** A whole office may share one address. */
const mostPerClient = 100;

function limitsOf(what: string, mostPerAddress: number) {
  return (email: string, client?: string): Limit[] => [
    { subject: `${what} for ${email}`, most: mostPerAddress, what },
    ...(client ? [{ subject: `${what} from ${client}`, most: mostPerClient, what }] : []),
  ];
}

export const failedLogins = limitsOf('failed logins', accountLimits.failedLogins);
export const wrongCodes = limitsOf('wrong codes', accountLimits.failedLogins);
export const accountMails = limitsOf('messages', 3);

export function tooMany(what: string, waitMs: number): AccountError {
  const seconds = Math.ceil(waitMs / 1000);
  return new AccountError(429, `Too many ${what}. Try again in ${seconds} seconds.`, {
    headers: { 'retry-after': String(seconds) },
  });
}

/** Throws a 429 while one of the limits is used up. */
export async function requireAllowance(sql: Sql, limits: Limit[]): Promise<void> {
  const now = Date.now();
  for (const { subject, most, what } of limits) {
    const oldest = await sql
      .selectFrom('attempts')
      .select('expires_at')
      .where('subject_hash', '=', digest(subject))
      .where('expires_at', '>', now)
      .orderBy('expires_at', 'desc')
      .limit(1)
      .offset(most - 1)
      .executeTakeFirst();
    if (oldest) throw tooMany(what, oldest.expires_at - now);
  }
}

/** Counts one attempt, or throws a 429. In a transaction, attempts sent together cannot pass. */
export async function spend(sql: Sql, limits: Limit[]): Promise<void> {
  await requireAllowance(sql, limits);
  const now = Date.now();
  await sql.deleteFrom('attempts').where('expires_at', '<=', now).execute();
  const rows = limits.map(({ subject }) => ({
    subject_hash: digest(subject),
    expires_at: now + windowMs,
  }));
  await sql.insertInto('attempts').values(rows).execute();
}

export async function forget(sql: Sql, limits: Limit[]): Promise<void> {
  const hashes = limits.map(({ subject }) => digest(subject));
  await sql.deleteFrom('attempts').where('subject_hash', 'in', hashes).execute();
}
