import { AsyncLocalStorage } from 'node:async_hooks';
import type { RequestListener } from 'node:http';
import type { Logger } from 'pino';
import { requestIdFrom, requestIdHeader, requestIdStore } from './request-id';

const store: AsyncLocalStorage<string> =
  Reflect.get(globalThis, requestIdStore) ?? new AsyncLocalStorage();
Reflect.set(globalThis, requestIdStore, store);

/** Every contact form, so that not even a missing line points to a whistleblower. */
const untraced = /^\/api(\/account)?\/Contact\b/;

function levelOf(status: number): 'warn' | 'info' | 'debug' {
  if (status >= 500) return 'warn';
  return status === 401 || status === 403 || status === 413 ? 'info' : 'debug';
}

/** Gives each request an id, and logs it once it is answered: with no client, user or query. */
export function traced(
  serve: RequestListener,
  log: Logger,
  keepsGivenId: boolean,
): RequestListener {
  return (request, response) => {
    const { method, url = '', headers } = request;
    const requestId = requestIdFrom(keepsGivenId && headers[requestIdHeader]);
    const start = performance.now();
    response.setHeader(requestIdHeader, requestId);
    response.on('finish', () => {
      const status = response.statusCode;
      const level = levelOf(status);
      if (!log.isLevelEnabled(level) || untraced.test(url)) return;
      const [path] = url.slice(0, 200).split('?');
      const ms = Math.round(performance.now() - start);
      log[level]({ requestId, method, path, status, ms }, 'A request was answered');
    });
    store.run(requestId, serve, request, response);
  };
}
