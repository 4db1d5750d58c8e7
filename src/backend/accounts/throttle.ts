import { accountLimits } from '../../contracts/accounts';
import type { Sql } from '../database/tables';
import { AccountError } from './errors';
import { digest } from './secrets';

/** Throws a 429 while an address has used up its failed logins. */
export async function requireLoginAllowance(sql: Sql, email: string): Promise<void> {
  const now = Date.now();
  const failures = await sql
    .selectFrom('failed_logins')
    .select('expires_at')
    .where('email_hash', '=', digest(email))
    .where('expires_at', '>', now)
    .orderBy('expires_at', 'desc')
    .execute();
  const oldest = failures[accountLimits.failedLogins - 1];
  if (!oldest) return;
  const seconds = Math.ceil((oldest.expires_at - now) / 1000);
  throw new AccountError(429, `Too many failed logins. Try again in ${seconds} seconds.`, {
    headers: { 'retry-after': String(seconds) },
  });
}

export async function recordFailedLogin(sql: Sql, email: string): Promise<void> {
  const now = Date.now();
  const expiry = now + accountLimits.failedLoginSeconds * 1000;
  await sql.deleteFrom('failed_logins').where('expires_at', '<=', now).execute();
  await sql
    .insertInto('failed_logins')
    .values({ email_hash: digest(email), expires_at: expiry })
    .execute();
}

export async function forgetFailedLogins(sql: Sql, email: string): Promise<void> {
  await sql.deleteFrom('failed_logins').where('email_hash', '=', digest(email)).execute();
}
