import { HonoRequest } from 'hono/request';
import type { Operation, Operations } from '../../shared/accounts/operation';
import { routeOperations, type Match } from '../../shared/accounts/router';
import type { UserTable } from '../database/identity-tables';
import { bearerToken } from '../http/tokens';
import { callOf, type BoundHandler } from '../modules/call';
import { clientOf } from '../modules/client';
import { AccountError, errorResponse, signInFirst } from '../modules/errors';
import type { Services } from '../modules/module';
import { userOfToken } from './sessions';

function checkAccess({ access }: Operation, user: UserTable | undefined): void {
  if (access === 'anyone' || access === 'optional') return;
  if (!user) throw signInFirst();
  if (access !== 'signedIn' && !access.includes(user.role)) {
    throw new AccountError(403, `This needs the role ${access.join(' or ')}.`);
  }
}

export interface Mounted {
  operations: Operations;
  /** By the name of their operation. */
  handlers: Record<string, BoundHandler>;
}

/** The account API under `/api`, for a server to `mount`. */
export function accountApi(
  { operations, handlers }: Mounted,
  { database, settings }: Services,
): (request: Request, bindings?: unknown) => Promise<Response> {
  async function answer(request: Request, match?: Match, bindings?: unknown): Promise<Response> {
    const handler = match && handlers[match.name];
    if (!handler) throw new AccountError(404, 'There is no such operation.');
    const { operation } = match;
    // Browsers go through the site, so a page that calls directly is another site's.
    if (request.method !== 'GET' && request.headers.get('sec-fetch-site')?.endsWith('-site')) {
      throw new AccountError(403, 'Requests from other sites are refused.');
    }

    const token =
      operation.access === 'anyone' ? '' : (bearerToken(new HonoRequest(request)) ?? '');
    const user = token ? await userOfToken(database.reader, token) : undefined;
    checkAccess(operation, user);
    // A page that was left open may show one user's data while another is signed in.
    const expected = request.headers.get('x-expected-user');
    if (expected && expected !== user?.id) throw signInFirst();
    const client = clientOf(request, bindings, settings.secret);
    const reply = await handler(callOf(request, match, { client, token, user }));
    if (reply instanceof Response) return reply;
    const { status = 200 } = operation;
    return status === 204 ? new Response(null, { status }) : Response.json(reply ?? {}, { status });
  }

  return routeOperations(operations, async (...call) => {
    const response = await answer(...call).catch(errorResponse);
    if (!response.headers.has('cache-control')) response.headers.set('cache-control', 'no-store');
    return response;
  });
}
