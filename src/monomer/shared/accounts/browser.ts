// next-auth's own browser client leaves the page when a request fails, and unsaved work with it.
import type { Credentials, LinkUse } from './identity';
import { decodeFailure, type SignInFailure } from './sign-in-failure';

/** Gives the address that next-auth would redirect to, which holds the outcome. */
async function post(action: string, fields: Record<string, string> = {}): Promise<URL> {
  const signal = AbortSignal.timeout(15_000);
  const csrf = await fetch('/api/auth/csrf', { signal });
  const { csrfToken }: { csrfToken: string } = await csrf.json();
  const body = new URLSearchParams({ ...fields, csrfToken, json: 'true' });
  const response = await fetch(`/api/auth/${action}`, { method: 'POST', body, signal });
  const { url }: { url: string } = await response.json();
  const outcome = new URL(url, location.href);
  if (outcome.searchParams.has('csrf')) throw new Error('The browser keeps no cookies.');
  return outcome;
}

/** Nothing means success. */
export async function signIn(
  credentials: Credentials | LinkUse,
): Promise<SignInFailure | undefined> {
  const provider = 'code' in credentials ? 'link' : 'credentials';
  try {
    const code = (await post(`callback/${provider}`, credentials)).searchParams.get('error');
    return code === null ? undefined : decodeFailure(code);
  } catch {
    return { reason: 'unavailable' };
  }
}

export async function signOut(): Promise<void> {
  await post('signout');
}
