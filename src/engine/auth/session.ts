import { cookies } from 'next/headers';
import { decode, type JWT } from 'next-auth/jwt';
import type { Role } from '../../contracts/accounts';
import { requireVariable, siteOrigin } from '../connection';
import { userOfToken } from './account-client';

export interface CurrentUser {
  id: string;
  email: string;
  name: string;
  role: Role;
}

export function usesSecureCookies(): boolean {
  return siteOrigin().startsWith('https:');
}

/** Asks the account service every time, so that a revoked token stops working at once. */
export async function userOfSession(session: JWT | null): Promise<CurrentUser | undefined> {
  const token = session?.accessToken;
  const user = typeof token === 'string' ? await userOfToken(token) : undefined;
  if (!user) return undefined;
  const name = `${user.FirstName} ${user.LastName}`.trim();
  return { id: user.Id, email: user.Email, name, role: user.Role };
}

/** Throws if the account service cannot say, which is not the same as being signed out. */
export async function currentUser(): Promise<CurrentUser | undefined> {
  const jar = await cookies();
  const token = jar.get(`${usesSecureCookies() ? '__Secure-' : ''}next-auth.session-token`)?.value;
  if (!token) return undefined;
  const secret = requireVariable('NEXTAUTH_SECRET');
  return userOfSession(await decode({ token, secret }).catch(() => null));
}
