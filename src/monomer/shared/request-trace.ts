import { AsyncLocalStorage } from 'node:async_hooks';
import type { RequestListener } from 'node:http';
import type { Logger } from 'pino';
import { requestIdFrom, requestIdHeader, requestIdStore } from './request-id';
import { loadSiteServer } from './site-server';

const store: AsyncLocalStorage<string> =
  Reflect.get(globalThis, requestIdStore) ?? new AsyncLocalStorage();
Reflect.set(globalThis, requestIdStore, store);

export interface TraceExtension {
  /** Paths of the account API whose requests leave no line in any log, with all beneath them. */
  unlogged?: readonly string[];
}

function isAmong(operations: readonly string[], path: string): boolean {
  const own = `${path.replace(/^\/api(\/account)?/, '')}/`;
  return operations.some((each) => own.startsWith(`${each}/`));
}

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
  const site = loadSiteServer<TraceExtension>();
  return (request, response) => {
    const { method, url = '', headers } = request;
    const requestId = requestIdFrom(keepsGivenId && headers[requestIdHeader]);
    const start = performance.now();
    response.setHeader(requestIdHeader, requestId);
    response.on('finish', () => {
      const status = response.statusCode;
      const level = levelOf(status);
      if (!log.isLevelEnabled(level)) return;
      const [path = ''] = url.slice(0, 200).split('?');
      const ms = Math.round(performance.now() - start);
      void site.then(({ unlogged = [] }) => {
        if (isAmong(unlogged, path)) return;
        log[level]({ requestId, method, path, status, ms }, 'A request was answered');
      });
    });
    store.run(requestId, serve, request, response);
  };
}
