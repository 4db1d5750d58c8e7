// A cached page can hold no token of its own, so a form fetches one once a visitor begins to fill
// it. A program that posts blindly has none. Nothing is stored, and no cookie is set.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { formLimits } from '../../shared/forms/limits';

export function issueTicket(secret: string, at = Date.now()): string {
  return `${at}.${createHmac('sha256', secret).update(`form ticket ${at}`).digest('base64url')}`;
}

export function isGoodTicket(ticket: string, secret: string): boolean {
  const at = Number(ticket.split('.')[0]);
  const [sent, expected] = [Buffer.from(ticket), Buffer.from(issueTicket(secret, at))];
  const age = Date.now() - at;
  const isRipe = age >= formLimits.ticketMilliseconds && age <= formLimits.ticketLifeMilliseconds;
  return isRipe && sent.length === expected.length && timingSafeEqual(sent, expected);
}
