import { NextRequest } from 'next/server';
import NextAuth, { type AuthOptions, type User } from 'next-auth';
import CredentialsProvider from 'next-auth/providers/credentials';
import type { ZodType } from 'zod';
import { requireVariable } from '../../engine/connection';
import { log } from '../../engine/log';
import { parseJson, readLimited, Refusal, refusing } from '../../engine/refusals';
import { linkUse, loginRequest, type Login } from '../../shared/accounts/identity';
import { accountLimits } from '../../shared/accounts/limits';
import { encodeFailure, type SignInFailure } from '../../shared/accounts/sign-in-failure';
import { logIn, logInByLink, logOut } from './account-client';
import { clientHeaders, sessionCookieName, userOfSession, usesSecureCookies } from './session';

declare module 'next-auth' {
  interface User {
    accessToken: string;
  }
}

async function authorize<Given>(
  input: unknown,
  schema: ZodType<Given>,
  enter: (given: Given, headers: Record<string, string>) => Promise<Login | SignInFailure>,
): Promise<User> {
  const credentials = schema.safeParse(input).data;
  if (!credentials) throw new Error(encodeFailure({ reason: 'invalid' }));
  const outcome = await enter(credentials, await clientHeaders()).catch((err: unknown) => {
    log.error({ err }, 'The account service did not answer a login');
    return { reason: 'unavailable' } as const;
  });
  if ('reason' in outcome) {
    log.info({ reason: outcome.reason }, 'A sign-in failed');
    throw new Error(encodeFailure(outcome));
  }
  log.info({ role: outcome.user.Role }, 'Somebody signed in');
  return { id: outcome.user.Id, accessToken: outcome.accessToken };
}

function authOptions(secure: boolean): AuthOptions {
  return {
    secret: requireVariable('NEXTAUTH_SECRET'),
    useSecureCookies: secure,
    cookies: {
      sessionToken: {
        name: sessionCookieName(secure),
        options: { httpOnly: true, sameSite: 'lax', path: '/', secure },
      },
    },
    session: { strategy: 'jwt', maxAge: accountLimits.tokenSeconds },
    providers: [
      CredentialsProvider({
        credentials: { email: { type: 'email' }, password: { type: 'password' } },
        authorize: (input) => authorize(input, loginRequest, logIn),
      }),
      CredentialsProvider({
        id: 'link',
        credentials: { code: {}, name: {}, email: {}, password: {} },
        authorize: (input) => authorize(input, linkUse, logInByLink),
      }),
    ],
    callbacks: {
      // The access token lives in the encrypted cookie alone.
      jwt: ({ token, user, trigger }) =>
        trigger === 'signIn' ? { accessToken: user.accessToken } : token,
      // Throwing here would clear the cookie, and an outage is no reason for that.
      session: async ({ session, token }) => ({
        expires: session.expires,
        user: await userOfSession(token).catch(() => undefined),
      }),
    },
    events: {
      async signOut({ token }) {
        if (typeof token?.accessToken === 'string') await logOut(token.accessToken);
      },
    },
  };
}

/** Answers `/api/auth/*`. */
export function authRoute(
  request: NextRequest,
  context: { params: Promise<{ nextauth: string[] }> },
): Promise<Response> {
  // Its addresses then follow the request's host, so NEXTAUTH_URL need not be set.
  process.env.AUTH_TRUST_HOST ??= 'true';
  return refusing(async () => {
    const { url, method, headers } = request;
    const body = method === 'POST' ? await readLimited(request, accountLimits.requestBytes) : null;
    // next-auth would fail with a 500.
    if (headers.get('content-type')?.includes('json') && body !== null && !parseJson(body)) {
      throw new Refusal(400, 'BadRequest', 'The body is not JSON.');
    }
    const limited = new NextRequest(url, { method, headers, body });
    const options = authOptions(await usesSecureCookies());
    const response: Response = await NextAuth(limited, context, options);
    return response;
  });
}
