import { createHash, randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

/** OWASP's setting for argon2id, which is the library's default algorithm. */
const cost = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// Keyboards differ in how they compose an accented letter.
const composed = (password: string): string => password.normalize('NFC');

export function hashPassword(password: string): Promise<string> {
  return hash(composed(password), cost);
}

/** With no hash to compare, it does the same work, so that timing reveals no account. */
export async function isPassword(password: string, stored: string | undefined): Promise<boolean> {
  if (stored) return verify(stored, composed(password));
  await hashPassword(password);
  return false;
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}
