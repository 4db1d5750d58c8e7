import { Hono } from 'hono';
import { isParameter, splitRoute } from './addresses';
import type { Operation, Operations } from './operation';

export interface Match {
  name: string;
  operation: Operation;
  parameters: Record<string, string>;
}

/** `match` is missing where the table has no such operation. `bindings` are the server's. */
type Answer = (request: Request, match: Match | undefined, bindings: unknown) => Promise<Response>;

function parametersIn(segments: string[], path: string): Match['parameters'] {
  const pairs = path.split('/').flatMap((segment, place) => {
    return segment.startsWith('{') ? [[segment.slice(1, -1), segments[place] ?? ''] as const] : [];
  });
  return Object.fromEntries(pairs);
}

/** Routes requests under `prefix` to a table's operations. Paths ignore case; parameters keep it. */
export function routeOperations(
  operations: Operations,
  answer: Answer,
  prefix = '',
): (request: Request, bindings?: unknown) => Promise<Response> {
  const pathOf = ({ url }: Request): string => new URL(url).pathname.slice(prefix.length);
  const app = new Hono({ getPath: (request) => pathOf(request).toLowerCase() });
  for (const [name, operation] of Object.entries(operations)) {
    const { method, path } = splitRoute(operation.route);
    app.on(method, path.toLowerCase().replace(/\{(\w+)\}/g, ':$1'), ({ req, env }, next) => {
      const parameters = parametersIn(pathOf(req.raw).split('/'), path);
      // Hono gives a HEAD to the route of a GET.
      const fits = req.method === method && Object.values(parameters).every(isParameter);
      return fits ? answer(req.raw, { name, operation, parameters }, env) : next();
    });
  }
  app.notFound(({ req, env }) => answer(req.raw, undefined, env));
  return async (request, bindings) => app.fetch(request, bindings);
}
