import { log } from '../../engine/log';
import { Refusal, refusing } from '../../engine/refusals';
import type { CurrentUser } from '../../shared/accounts/identity';
import { editorRole } from '../../shared/accounts/roles';
import { currentUser } from './session';

/** Browsers say where a request comes from. Other clients carry nobody's cookie unasked. */
export function isCrossSite({ headers }: Request): boolean {
  const site = headers.get('sec-fetch-site');
  if (site) return site !== 'same-origin' && site !== 'none';
  const origin = headers.get('origin');
  const host = headers.get('x-forwarded-host') ?? headers.get('host');
  return origin !== null && URL.parse(origin)?.host !== host;
}

/** Lets a route handler answer signed-in editors only, and only from the site's own pages. */
export function forEditors(
  handler: (request: Request, user: CurrentUser) => Promise<Response>,
): (request: Request) => Promise<Response> {
  return (request) =>
    refusing(async () => {
      if (isCrossSite(request)) {
        throw new Refusal(403, 'AccessDenied', 'Requests from other sites are refused.');
      }
      const user = await currentUser().catch((err: unknown) => {
        log.error({ err }, 'A session could not be checked');
        throw new Refusal(503, 'ServiceUnavailable', 'The account service does not answer.');
      });
      if (!user) throw new Refusal(401, 'AccessTokenInvalid', 'Sign in first.');
      if (user.role !== editorRole) throw new Refusal(403, 'AccessDenied', 'This is for editors.');
      return handler(request, user);
    });
}
