import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { accountLimits, loginRequest } from '../../contracts/accounts';
import type { Database } from '../database/database';
import { readText, TooLargeError } from '../http/body';
import { bearerToken } from '../http/tokens';
import { AccountError, errorResponse } from './errors';
import { logIn, logOut, requireUser } from './sessions';

async function readJson(request: Request): Promise<unknown> {
  try {
    return JSON.parse(await readText(request, accountLimits.requestBytes));
  } catch (error) {
    throw error instanceof TooLargeError ? error : new AccountError(400, 'The body must be JSON.');
  }
}

async function readBody<Body>({ req }: Context, schema: z.ZodType<Body>): Promise<Body> {
  const body = schema.safeParse(await readJson(req.raw));
  if (body.success) return body.data;
  const errors = z.flattenError(body.error).fieldErrors;
  throw new AccountError(400, z.prettifyError(body.error), { errors });
}

/** The account API under `/api`, for a server to `mount`. Its paths ignore case. */
export function accountApi(database: Database): (request: Request) => Response | Promise<Response> {
  const tokenOf = ({ req }: Context): string => bearerToken(req) ?? '';
  const app = new Hono({ getPath: ({ url }) => new URL(url).pathname.toLowerCase() })
    .use(async (context, next) => {
      await next();
      context.header('cache-control', 'no-store');
    })
    .post('/account/login', async (context) =>
      context.json(await logIn(database, await readBody(context, loginRequest))),
    )
    .post('/account/logout', async (context) => {
      await logOut(database, tokenOf(context));
      return context.body(null, 204);
    })
    .get('/account/contact', async (context) =>
      context.json(await requireUser(database.reader, tokenOf(context))),
    )
    .notFound(() => errorResponse(new AccountError(404, 'There is no such operation.')))
    .onError(errorResponse);
  return (request) => app.fetch(request);
}
