// One id follows a request from the front server to the backend, and into each line of their logs.
// The preview runs this in the browser, where there is none.
import type { AsyncLocalStorage } from 'node:async_hooks';

export const requestIdHeader = 'x-request-id';

/** Next bundles this module several times, and all must see what the front server began. */
export const requestIdStore = Symbol.for('monomer.requestId');

/** The id that a trusted sender gave, if it is fit for a log, else a new one. */
export function requestIdFrom(given: unknown): string {
  return typeof given === 'string' && /^[\w-]{8,64}$/.test(given) ? given : crypto.randomUUID();
}

export function currentRequestId(): string | undefined {
  const store: AsyncLocalStorage<string> | undefined = Reflect.get(globalThis, requestIdStore);
  return store?.getStore();
}

/** For a call to another service on behalf of the current request. */
export function requestIdHeaders(): Record<string, string> {
  const id = currentRequestId();
  return id ? { [requestIdHeader]: id } : {};
}
