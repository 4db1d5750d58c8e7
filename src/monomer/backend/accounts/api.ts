import { Hono, type Context } from 'hono';
import type { Operation } from '../../../portal/contracts/account-operations';
import { findOperation } from '../../../portal/contracts/account-routing';
import { bearerToken } from '../http/tokens';
import { Call, type Services } from './call';
import { clientOf } from './client';
import { AccountError, errorResponse, signInFirst } from './errors';
import { handlers } from './handlers';
import { userOfToken } from './sessions';
import type { UserTable } from './tables';

function checkAccess({ access }: Operation, user: UserTable | undefined): void {
  if (typeof access === 'string') return;
  if (!user) throw signInFirst();
  if (!access.includes(user.role)) {
    throw new AccountError(403, `This needs the role ${access.join(' or ')}.`);
  }
}

async function answer({ req, env }: Context, services: Services): Promise<Response> {
  const route = findOperation(req.method, new URL(req.url).pathname);
  if (!route) throw new AccountError(404, 'There is no such operation.');
  const { operation, name } = route;
  // Browsers go through the site, so a page that calls directly is another site's.
  if (req.method !== 'GET' && req.header('sec-fetch-site')?.endsWith('-site')) {
    throw new AccountError(403, 'Requests from other sites are refused.');
  }

  const token = operation.access === 'anyone' ? '' : (bearerToken(req) ?? '');
  const user = token ? await userOfToken(services.database.reader, token) : undefined;
  checkAccess(operation, user);
  const client = clientOf(req.raw, env, services.settings.secret);
  const reply = await handlers[name](new Call(req.raw, route, { client, token, user }), services);
  if (reply instanceof Response) return reply;
  const { status = 200 } = operation;
  return status === 204 ? new Response(null, { status }) : Response.json(reply ?? {}, { status });
}

/** The account API under `/api`, for a server to `mount`. */
export function accountApi(
  services: Services,
): (request: Request, bindings?: unknown) => Response | Promise<Response> {
  const app = new Hono().all('*', async (context) => {
    const response = await answer(context, services).catch(errorResponse);
    if (!response.headers.has('cache-control')) response.headers.set('cache-control', 'no-store');
    return response;
  });
  return (request, bindings) => app.fetch(request, bindings);
}
