import { z, type ZodType } from 'zod';
import { accountApiUrl } from '../../engine/connection';
import {
  loginReply,
  type Credentials,
  type LinkUse,
  type Login,
} from '../../shared/accounts/identity';
import type { SignInFailure } from '../../shared/accounts/sign-in-failure';
import { fetchPatiently, type Call } from '../../shared/retrying';

/** Throws unless the service answers with success or one of the `expected` refusals. */
export async function call(
  path: string,
  request: Partial<Call>,
  expected: number[],
): Promise<Response> {
  const response = await fetchPatiently(accountApiUrl() + path, {
    isRepeatable: true,
    ...request,
    cache: 'no-store',
    redirect: 'error',
  });
  if (response.ok || expected.includes(response.status)) return response;
  throw new Error(`The account service answered ${path} with status ${response.status}.`);
}

export function bearing(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}

function failureOf({ status, headers }: Response): SignInFailure {
  if (status === 409) return { reason: 'invalid', isTaken: true };
  if (status !== 429) return { reason: 'invalid' };
  return { reason: 'throttled', seconds: Number(headers.get('retry-after')) || 60 };
}

export async function logIn(
  credentials: Credentials,
  clientHeaders: Record<string, string>,
): Promise<Login | SignInFailure> {
  const headers = { ...clientHeaders, 'content-type': 'application/json' };
  // If its reply is lost, a wrong password counts again, as it would if the user tried again.
  const request = { method: 'POST', headers, body: JSON.stringify(credentials) };
  const response = await call('/Account/Login', request, [400, 401, 403, 429]);
  if (response.ok) return loginReply.parse(await response.json());
  if (response.status === 403) return { reason: 'invalid', isUnconfirmed: true };
  return failureOf(response);
}

/** Sets the password that a one-time link allows, and logs in with it. */
export async function logInByLink(
  { code, name, ...credentials }: LinkUse,
  clientHeaders: Record<string, string>,
): Promise<Login | SignInFailure> {
  const { email, password } = credentials;
  const [path, body] = name
    ? ['/Account/Setup', { code, name, email, password }]
    : ['/Account/ResetPassword', { resetCode: code, email, newPassword: password }];
  const headers = { ...clientHeaders, 'content-type': 'application/json' };
  const request = { method: 'POST', headers, body: JSON.stringify(body) };
  const response = await call(
    path,
    { ...request, isRepeatable: false, streams: true },
    [400, 409, 429],
  );
  await response.body?.cancel();
  return response.ok ? logIn(credentials, clientHeaders) : failureOf(response);
}

export async function logOut(token: string): Promise<void> {
  const request = { method: 'POST', headers: bearing(token), streams: true };
  await (await call('/Account/Logout', request, [401])).body?.cancel();
}

/** Nothing if there is no such record, or the token has expired or was revoked. */
export async function readAs<Reply>(
  token: string,
  path: string,
  reply: ZodType<Reply>,
): Promise<Reply | undefined> {
  const response = await call(path, { headers: bearing(token) }, [401, 404]);
  return response.ok ? reply.parse(await response.json()) : undefined;
}

export function userOfToken(token: string): Promise<unknown> {
  return readAs(token, '/Account/Contact', z.unknown());
}
