import { createHash, timingSafeEqual } from 'node:crypto';
import type { Incoming } from './incoming';

export interface Tokens {
  delivery: string;
  preview: string;
  management: string;
}

export function bearerToken(request: Incoming): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.header('authorization') ?? '')?.[1];
}

export function presentedToken(request: Incoming): string | undefined {
  return bearerToken(request) ?? request.query('access_token');
}

/** Compares digests, so that the time taken reveals neither content nor length. */
export function isSameToken(presented: string, expected: string): boolean {
  const digest = (token: string): Buffer => createHash('sha256').update(token).digest();
  return timingSafeEqual(digest(presented), digest(expected));
}
